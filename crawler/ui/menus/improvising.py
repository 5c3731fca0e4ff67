"""Answers to the table's questions: the party does something else, or one hero acts alone."""

from functools import partial

from crawler.model.commands import MAX_TEXT, Command
from crawler.model.errors import N_, BadInput
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.moving import targets
from crawler.rules.table.improvising import SIDES
from crawler.text.language import _
from crawler.text.phrases import hero_title, name_of
from crawler.ui.menus.menu import Choice, Menu, first_open, lettered, line
from crawler.ui.menus.prompt import Prompt
from crawler.ui.menus.squares import choose_square
from crawler.ui.play.controller import Controller

LONGEST = MAX_TEXT - 20  # characters, leaving room for the command's own words
_ALONE = {
    "search": (N_("One hero searches"), "s"),
    "listen": (N_("One hero listens"), "l"),
    "open": (N_("One hero opens or forces"), "o"),
}


def choices(controller: Controller) -> list[Choice]:
    something = controller.why_not('try "it"')
    return [
        Choice(
            _("The party does something else"), partial(_ask_what, controller), key="t", why_not=something
        ),
        Choice(_("One hero acts alone"), controller.opener(_what_alone), key="o", why_not=something),
    ]


def _ask_what(controller: Controller) -> None:
    def accept(text: str) -> None:
        if not text:
            raise BadInput("Say what the party does.")
        Command.parse(f"try {text}")  # so that bad text can be corrected here
        controller.opener(_chance, text)()

    question = _("What does the party do? It takes a turn.")
    ui = controller.ui
    ui.open(Prompt(ui, _("The party does something else"), question, accept, limit=LONGEST))


def _chance(controller: Controller, text: str) -> Menu:
    def choice(label: str, chance: str, key: str) -> Choice:
        return controller.choice(label, f'try "{text}" {chance}', key=key, then="leave")

    rolled = [choice(_("{chance} in 6").format(chance=n), f"{n} in 6", str(n)) for n in range(1, SIDES)]
    if controller.ui.spoken:  # where a choice's number is its place in the list
        return Menu(_("What is the chance?"), [*rolled, choice(_("No roll"), "", "n")], [line(text)])
    return Menu(_("What is the chance?"), [choice(_("No roll"), "", "n"), *rolled], [line(text, "story")])


def _what_alone(controller: Controller) -> Menu:
    def choice(verb: str, label: str, key: str) -> Choice:
        return Choice(_(label), controller.opener(_who, verb), key=key, why_not=controller.why_not(verb))

    listed = [choice(verb, *rest) for verb, rest in _ALONE.items()]
    return Menu(_("One hero acts alone"), listed, width=48, start=first_open(listed))


def _who(controller: Controller, verb: str) -> Menu:
    known = controller.known
    listed = [
        Choice(
            name_of(known, hero.id),
            partial(_where, controller, verb, hero.id),
            hero_title(known, hero),
            why_not=controller.why_not(f"{verb} by {hero.id}"),
        )
        for hero in known.heroes
    ]
    return Menu(_(_ALONE[verb][0]), lettered(listed), width=48, start=first_open(listed))


def _where(controller: Controller, verb: str, who: str) -> None:
    known = controller.known

    def aimed(at: Square) -> str:
        return f"{Command.at(verb, at)} by {who}"

    def suits(known: Knowledge, at: Square) -> bool:
        return not controller.why_not(aimed(at))

    places = [target.at for target in targets.targets(known, suits)]
    controller.close_menus()
    if len(places) == 1:
        controller.give(aimed(places[0]))
    else:
        choose_square(controller, _(_ALONE[verb][0]), places, lambda at: controller.give(aimed(at)))
