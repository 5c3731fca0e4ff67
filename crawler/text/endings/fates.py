"""A few sentences for every hero and dog: what they did, what it cost, and whom they loved."""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.model.creatures import Dog, Hero
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.setup import FOLLOWER
from crawler.text import nouns
from crawler.text.endings.careers import Career, Careers
from crawler.text.grammar import Noun
from crawler.text.hero_traits import scar_names
from crawler.text.language import _, plain, prose
from crawler.text.phrases import hero_title, say

DEEDS_TOLD = 2  # beside their kills
# Each deed with how much one of it counts towards being told, so that the rare outranks the routine.
_DEEDS = {
    "tore free": (40, N_("The Snuffer reached for {who:him|her} {times}, and closed on nothing.")),
    "stood alone": (30, N_("With all the others down, {who:he|she} carried on alone {times}.")),
    "lives saved": (4, N_("{who:He|She} brought a friend back from the brink {times}.")),
    "traps disarmed": (5, N_("{who:His|Her} hands made {number:a trap/{number} traps} safe.")),
    "traps found": (4, N_("{who:His|Her} eye caught {number:a trap/{number} traps} in time.")),
    "secrets found": (4, N_("The walls gave up {number:a secret/{number} secrets} to {who:him|her}.")),
    "locks picked": (4, N_("{who:His|Her} picks opened {number:a lock/{number} locks}.")),
    "doors forced": (2, N_("{who:His|Her} shoulder opened {number:a door/{number} doors}.")),
    "heard": (2, N_("{who:His|Her} ear at the door gave warning {times}.")),
}
A_SPELL = 2
_CAPTIVITY = {
    "won": N_("{who:He|She} was left behind on depth {depth}, and the others came back for {who:him|her}."),
    "ransomed": N_("{who:He|She} was left behind on depth {depth}, and bought back."),
    "lost": N_("{who:He|She} was left behind on depth {depth}, and died waiting."),
    "held": N_("{who:He|She} was left behind on depth {depth}, and nobody came."),
}
_DOG_LOST = {
    "killed": N_("{who:He|She} was killed on depth {depth}, keeping up to the last."),
    "starved": N_("{who:He|She} starved, waiting to be fed."),
    "age": N_("{who:He|She} died of old age, which few do in this trade."),
    "masterless": N_("With no master left to follow, {who:he|she} went {who:his|her} own way."),
}


class Fate(NamedTuple):
    name: str
    title: str  # "dwarf warrior 3"
    story: str
    lost: bool


def fates(known: Knowledge, careers: Careers) -> list[Fate]:
    """In the order in which they joined, and then the dogs."""
    heroes = [_hero(known, known.people[who], career) for who, career in careers.heroes.items()]
    return heroes + [_dog(known, dog, career) for dog, career in careers.dogs]


def _hero(known: Knowledge, hero: Hero, career: Career) -> Fate:
    who = nouns.creature(known, hero.id)
    deeds = [*_kills(known, who, career), *_deeds(known, who, career)]
    if not deeds:
        deeds = [say(known, _("{who:He|She} took {who:his|her} place in the line."), who=who)]
    joined = [say(known, _("{who:He|She} joined on the way."), who=who)] if career.joined else []
    story = " ".join([*joined, *deeds, *_cost(known, hero, career), *_love(known, hero, career)])
    return Fate(plain(hero.name), hero_title(known, hero), story, hero.role in ("dead", "captive"))


def _times(number: int) -> str:
    words = _("once") if number == 1 else _("twice") if number == 2 else _("{number} {number:time/times}")
    return say(None, words, number=number)


def _kills(known: Knowledge, who: Noun, career: Career) -> Iterator[str]:
    monsters, number = known.content.monsters, career.kills.total()
    if number:
        greatest = max(career.kills, key=lambda kind: monsters[kind].xp if kind in monsters else 0)
        words = (
            _("{who:He|She} slew {monster:a}.")
            if number == 1
            else _("{who:He|She} slew {number} {number:foe/foes}, the greatest {monster:a}.")
        )
        yield say(known, words, who=who, number=number, monster=greatest)


def _deeds(known: Knowledge, who: Noun, career: Career) -> list[str]:
    told = [
        (weight * number, say(known, _(words), who=who, number=number, times=_times(number)))
        for deed, (weight, words) in _DEEDS.items()
        if (number := career.deeds[deed])
    ]
    if number := career.spells.total():
        words = (
            _("{who:He|She} cast one spell: {spell}.")
            if number == 1
            else _("{who:He|She} cast {number} {number:spell/spells}, most often {spell}.")
        )
        favourite = career.spells.most_common(1)[0][0]
        told.append((A_SPELL * number, say(known, words, who=who, number=number, spell=favourite)))
    return [sentence for _weight, sentence in sorted(told, key=lambda it: -it[0])[:DEEDS_TOLD]]


def _cost(known: Knowledge, hero: Hero, career: Career) -> Iterator[str]:
    if career.downs:
        words = _("{who:He|She} went down {times}, and got up again.")
        yield say(known, words, who=hero.id, times=_times(career.downs))
    if scars := scar_names(known, hero):
        yield say(
            known, _("{who:He|She} bore the marks: {scars}."), who=hero.id, scars=", ".join(scars).lower()
        )
    if career.captivity:
        yield say(known, _(_CAPTIVITY[career.captivity]), who=hero.id, depth=career.left_on)
    if career.captivity in ("held", "lost"):
        return
    if hero.role == "dead":
        yield _death(known, hero.id, career.lost_on)
    elif hero.role != "hero":
        yield say(known, _("{who:He|She} left the party, and stayed in town."), who=hero.id)


def _death(known: Knowledge, who: str, depth: int) -> str:
    cause = known.fallen.get(who, "")
    if cause == FOLLOWER:
        words = _("The Snuffer took {who:him|her} on depth {depth}.")
    elif cause in known.content.monsters:
        words = _("{monster:A} killed {who:him|her} on depth {depth}.")
    elif cause in known.content.traps:
        words = _("{trap:A} was the end of {who:him|her}, on depth {depth}.")
    else:
        words = _("{who:He|She} died on depth {depth}.")
    return say(known, words, who=who, depth=depth, monster=cause, trap=cause)


def _love(known: Knowledge, hero: Hero, career: Career) -> Iterator[str]:
    """One love is told: a returned one before any other, and the later before the earlier."""
    if not career.loves:
        return
    love = max(reversed(career.loves), key=lambda it: it.returned)
    if love.ended == "died" and hero.role != "dead":
        words = _("{who:He|She} loved {target}, and came home without {target:him|her}.")
    elif love.returned and love.ended in ("", "died"):
        words = _("{who:He|She} loved {target}, and was loved in return.")
    elif love.returned:
        words = _("{who:He|She} and {target} had their season, and it passed.")
    elif love.ended in ("", "died"):
        words = _("{who:He|She} loved {target} to the end, and never had an answer.")
    else:
        words = _("{who:He|She} loved {target} a while, in vain.")
    yield say(known, words, who=hero.id, target=love.target)


def _dog(known: Knowledge, dog: Dog, career: Career) -> Fate:
    who, obeyed = nouns.named(dog.name, dog.sex), career.deeds["obeyed"]
    story = [*_kills(known, who, career)]
    if given := obeyed + career.deeds["ignored"]:
        words = _("{who:He|She} obeyed {number} of {given} {given:command/commands}.")
        story.append(say(known, words, who=who, number=obeyed, given=given))
    if career.lost_how:
        words = _(_DOG_LOST[career.lost_how])
    elif known.party.order:
        words = _("{who:He|She} was a good dog.")
    else:
        words = _("{who:He|She} would not leave them.")
    story.append(say(known, words, who=who, depth=career.lost_on))
    breed = prose(known.content.breeds[dog.breed].name)
    return Fate(plain(dog.name), breed, " ".join(story), bool(career.lost_how))
