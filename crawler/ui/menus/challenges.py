"""Starting a challenge: today's, a friend's or a new one."""

from crawler.text.language import _
from crawler.ui.menus.prompt import Prompt
from crawler.ui.play.starting import start
from crawler.ui.screen import Ui


def play_todays(ui: Ui) -> None:
    from crawler.runs import challenge_codes as codes  # it loads the generator

    ui.open(start(ui, codes.challenge(codes.of_today())))


def ask_for_a_code(ui: Ui) -> None:
    """The game takes the place of the menu that asked."""
    from crawler.runs import challenge_codes as codes

    def accept(text: str) -> None:
        ui.replace(ui.top, start(ui, codes.challenge(text or codes.fresh())))

    question = _("A friend's code or result line. Leave it empty for a new challenge.")
    ui.open(Prompt(ui, _("Challenge"), question, accept))
