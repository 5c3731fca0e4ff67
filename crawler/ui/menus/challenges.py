"""Starting a challenge, and the line that a finished one gives to send."""

from datetime import date

from crawler.model.knowledge import Knowledge
from crawler.runs import saves_folder
from crawler.runs.run_file import RunFile
from crawler.text.endings.result_line import result_line
from crawler.text.language import _
from crawler.ui.menus.prompt import Prompt
from crawler.ui.play.starting import start
from crawler.ui.screen import Ui


def play_todays(ui: Ui) -> None:
    from crawler.runs import challenge_codes as codes  # it loads the generator

    ui.open(start(ui, codes.challenge(codes.of_day(date.today()))))


def ask_for_a_code(ui: Ui) -> None:
    """The game takes the place of the menu that asked."""
    from crawler.runs import challenge_codes as codes

    def accept(text: str) -> None:
        ui.replace(ui.top, start(ui, codes.challenge(text or codes.fresh())))

    question = _("A friend's code or result line. Leave it empty for a new challenge.")
    ui.open(Prompt(ui, _("Challenge"), question, accept))


def result_of(ui: Ui, known: Knowledge, file: RunFile) -> str:
    """Empty unless it is a challenge. It is printed again on leaving, where it can be selected."""
    if not known.challenge:
        return ""
    runs = saves_folder.list_runs(ui.saves)
    own = next((run for run in runs if run.path == file.path), None)
    earlier = [
        run
        for run in runs
        if run.challenge == known.challenge and run.turn and own and run.modified < own.modified
    ]
    result = result_line(known, file.marks, len(earlier) + 1)
    ui.exit_messages += [result] * (result not in ui.exit_messages)
    return result
