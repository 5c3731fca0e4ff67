"""Saying less: one line for a happening, for turns of routine, and for a fight that has been won."""

from collections.abc import Sequence

from crawler.model.events.base import Event
from crawler.model.events.exploring import Stopped
from crawler.model.events.fights import EncounterBegan, EncounterEnded, HeroDied, Hurt, RoundBegan, Struck
from crawler.text.language import _
from crawler.text.narration.log import Entry
from crawler.text.nouns import say

WALKING, MEETING, AWARD = "move.explore", "encounter.surprise", "xp.award"
DYING = "hero.dying"
_OVER_WITH_THE_FIGHT = ("encounter.", "combat.", "spell.", "monster.", "all-out.")  # how those rules begin


class Told:
    """One command's events, and what was said of them."""

    def __init__(self, events: Sequence[Event], entries: list[Entry]) -> None:
        self.events, self.entries = events, entries
        self.is_routine = all(entry.tone == "quiet" for entry in entries)
        self.is_a_walk = self.is_routine and bool(entries) and entries[0].rule == WALKING
        self.feet = sum(event.feet for event in events if type(event) is Stopped) if self.is_a_walk else 0
        ends = (event for event in events if type(event) is EncounterBegan or type(event) is EncounterEnded)
        first = None if self.is_routine else next(ends, None)
        self.wins_a_fight = (
            isinstance(first, EncounterEnded) and first.outcome == "won"
        )  # an earlier command's


def happenings(entries: Sequence[Entry]) -> list[Entry]:
    """A run of routine is one, and so are a room's description and a prize with its XP."""
    joined: list[Entry] = []
    for entry in entries:
        last = joined[-1] if joined else None
        if (
            last
            and last.tone == entry.tone
            and (entry.tone == "quiet" or (last.rule == entry.rule and entry.rule in ("", AWARD)))
        ):
            joined[-1] = Entry(f"{last.text} {entry.text}", entry.tone, last.rule or entry.rule)
        else:
            joined.append(entry)
    return joined


def repeats(earlier: Told, later: Told) -> bool:
    """Whether two commands in a row are the same routine."""
    if earlier.is_a_walk and later.is_a_walk:
        return True
    return bool(later.entries) and later.is_routine and earlier.entries == later.entries


def repeated(run: Sequence[Told]) -> list[Entry]:
    """What to say of commands that each repeat the one before."""
    if len(run) == 1:
        return run[0].entries
    first, *rest = run[-1].entries
    if first.rule != WALKING:
        *before, last = run[-1].entries
        return [*before, last._replace(text=f"{last.text} ×{len(run)}")]
    feet = sum(told.feet for told in run)
    words = say(None, _("You walk {feet} ft in {turns} {turns:turn/turns}."), feet=feet, turns=len(run))
    between = dict.fromkeys(entry for told in run[:-1] for entry in told.entries[1:] if entry not in rest)
    return [first._replace(text=words), *between, *rest] if feet else run[-1].entries


def briefly(commands: Sequence[Told]) -> list[list[Entry]]:
    """What to say of each command, with those that repeat one another taken together."""
    runs: list[list[Told]] = []
    for told in commands:
        if runs and repeats(runs[-1][-1], told):
            runs[-1].append(told)
        else:
            runs.append([told])
    return [repeated(run) for run in runs]


def _outlasts_the_fight(entry: Entry) -> bool:
    return entry.tone in ("bad", "danger", "story") and not entry.rule.startswith(_OVER_WITH_THE_FIGHT)


def opening(told: Told) -> list[Entry]:
    """Of a command that met foes who have since been beaten: all up to the meeting, and what lasts."""
    met = (place for place, entry in enumerate(told.entries, 1) if entry[1:] == ("danger", MEETING))
    end = max(met, default=len(told.entries))
    return [*told.entries[:end], *filter(_outlasts_the_fight, told.entries[end:])]


def won_fight(rounds: Sequence[Told], before: Sequence[Event] = ()) -> list[Entry]:
    """One line for commands that end in a victory, beside whatever of them outlasts the fight.

    The command `before` them met the foes, who may have had a round at once.
    """
    began = max((place for place, event in enumerate(before) if type(event) is EncounterBegan), default=0)
    events = [*before[began:], *(event for told in rounds for event in told.events)]
    events = events[: [*map(type, events)].index(EncounterEnded)]
    entries = [entry for told in rounds for entry in told.entries]
    count, over = sum(type(event) is RoundBegan for event in events), _("The fight is over.")
    end = next((place for place, entry in enumerate(entries) if entry.text == over), None)
    if end is None or not count:
        return entries
    wounds = (event for event in events if isinstance(event, Struck | Hurt))
    lost = sum(it.damage for it in wounds if "#" not in (it.who if isinstance(it, Hurt) else it.target))
    template = (
        _("You win in {rounds} {rounds:round/rounds} and lose {hp} hit {hp:point/points}.")
        if lost
        else _("You win in {rounds} {rounds:round/rounds}, unhurt.")
    )
    lasting = [entry for entry in entries[:end] if _outlasts_the_fight(entry)]
    if not any(type(event) is HeroDied for event in events):  # then the fallen are up, or about to be tended
        lasting = [entry for entry in lasting if entry.rule != DYING]
    return [*lasting, Entry(say(None, template, rounds=count, hp=lost), "good", AWARD), *entries[end + 1 :]]
