"""The bot: given what the party knows, the next command."""

from collections.abc import Callable

from crawler.bot import dog, encounter, flight, outfit, perks, studies, town, upkeep
from crawler.bot.choice import Choice, Choices, say
from crawler.bot.expedition import NOTHING_LEFT, Expedition
from crawler.bot.field_magic import FieldMagic
from crawler.bot.habits import USUAL, Habits
from crawler.bot.memory import Memory
from crawler.bot.relics import Relics
from crawler.model.commands import Command
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat.estimate import Estimate
from crawler.rules.verbs import allowed

_WAIT = say(NOTHING_LEFT, "wait")
_ORDERS = ("order", "standing", "shift", "cry", "target")


class Bot:
    """It can take over a run at any moment; keep the same one from then on."""

    def __init__(self, habits: Habits = USUAL, keeps: Callable[[Choice], bool] | None = None) -> None:
        """In an encounter it makes only the choices that `keeps` is true of."""
        self.habits, self._keeps = habits, keeps
        self.why = ""  # the reason for the last choice, to be translated when shown
        self._magic = FieldMagic()
        self._estimate: tuple[Estimate | None, tuple[int, int]] = None, (0, 0)
        self._memory, self._relics = Memory(), Relics()

    def choose(self, known: Knowledge) -> Command:
        if known.ending:
            choice = _WAIT
        elif known.encounter:
            choice = self._in_a_fight(known, known.encounter)
        elif known.depth:
            choice = _first(known, self._below(known))
            homeward = known.descent in self._memory.homeward
            choice = _first(known, self._relics.instead_of(known, choice.command, homeward), choice)
            if not self.habits.only_fights:
                choice = _first(known, self._magic.instead_of(known, choice.command, homeward), choice)
            choice = _first(known, dog.below(known, choice.command), choice)
        else:
            choice = _first(known, town.choices(known, self.habits, self._memory))
        self.why = choice.why
        return choice.command

    def _in_a_fight(self, known: Knowledge, fight: Encounter) -> Choice:
        """Orders do not change the estimate, so one serves until the round is fought."""
        kept, round = self._estimate
        estimate = (
            kept if kept and kept.known is known and round == (known.turn, known.rounds) else Estimate(known)
        )
        choices = encounter.choices(known, fight, self.habits, self._memory, estimate)
        choice = _first(known, filter(self._keeps, choices))
        self._estimate = estimate if choice.command.verb in _ORDERS else None, (known.turn, known.rounds)
        return choice

    def _below(self, known: Knowledge) -> Choices:
        yield from outfit.choices(known)
        if known.pursuit:
            yield from upkeep.heal(known, by_spell=False)
            yield from flight.choices(known, known.pursuit, self.habits)
        if not known.turn:  # veterans may set out with points unspent
            yield from studies.choices(known)
            yield from perks.choices(known)
        yield from upkeep.choices(known, self.habits)
        yield from Expedition(known, self.habits, self._memory).choices()


def _first(known: Knowledge, choices: Choices, otherwise: Choice = _WAIT) -> Choice:
    return next((it for it in choices if it.sure or allowed(known, it.command)), otherwise)
