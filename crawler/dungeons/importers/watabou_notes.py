"""What Watabou's notes put in a room, and what its story puts in the dungeon."""

import re

from crawler.dungeons.importers.draft import Draft, Fitting, Hoard, Mention
from crawler.dungeons.importers.fixtures import feature_in
from crawler.dungeons.importers.wording import (
    any_of,
    is_secret,
    joined,
    names_a_danger,
    sentences,
)
from crawler.model.depth_map import Room

_KEY = any_of("key")
_HIDDEN = any_of("hidden|hides|concealed|conceals|buried")
_LOCKED = any_of("locked")
_BOXES = "chest|coffin|sarcophagus|locker|strongbox|safe|crate|trunk|casket|coffer|reliquary"
_LIDDED = any_of(_BOXES)
_TREASURE = any_of(
    "holds|containing|contains|hides|conceals|hidden|locked in|belongings|in (?:his|her|its|their) hands"
    "|close (?:by|to it)|nearby|gold|gem|key|potion|treasure|hovering|among rubble|on a pedestal|on an altar"
    f"|(?:{_BOXES}|box|basket|sack|bag) with|in an? [\\w -]{{0,20}}(?:{_BOXES})"
)
_WAY = re.compile(r"An? [\w ,-]*\b(?:door|gate)s?\b.*\b(?:north|south|east|west)", re.I)
_CONDITION = any_of("when|if")
_PERSON = re.compile(
    r"An? (?!dying|dead )(?:[\w-]+ ){0,2}"
    r"(?:man|woman|girl|boy|human|elf|dwarf|halfling|gnome|knight|monk|thief|bard|wizard|priest|ranger"
    r"|merchant|adventurer|explorer|hermit|warrior|scholar|pirate)[,.]",
    re.I,
)
# The ways in which a note parts a treasure from what holds it.
_HOLDINGS = tuple(
    re.compile(pattern, re.I)
    for pattern in (
        r"(?P<holder>.+?) (?:holds|hides|conceals|containing|contains) (?P<loot>.+)",
        r"(?P<holder>.+?), (?P<loot>(?:an?|some) .+?)"
        r" (?:(?:in|among) (?:his|her|its|their) \w+|close (?:by|to it)|nearby)",
        rf"(?P<holder>.*?(?:{_BOXES}|box|basket|sack|bag)) with (?P<loot>.+?)(?: in it)?\.",
        r"(?P<loot>.+?) (?:(?:hidden|locked|buried|tucked|lying|hovering) )?"
        r"(?:in|on|under|among|behind|at) (?:(?P<holder>an? .+)|.+)",
    )
)

_LEGEND = re.compile(r"that ([^,.]{1,40}), an? legendary ([\w -]{1,30})")
_RUMOUR = any_of("rumou?r|rumou?red|legend|say|said|word is")
_NAME = r"([a-z][\w' -]{1,40}?)"
_CROWD = r"[Aa]n? (?:band|gang|pack|party|tribe|clan|horde|swarm|flock|colony|group) of "
_OVERRUN = "infested|overrun|inhabited|occupied|haunted|squatted|plagued"
_EPITHET = r"(?:\w+, |fearsome |dreaded |terrible |terrifying )?"
_ONE_MONSTER = re.compile(rf"\b[Aa]n? {_EPITHET}{_NAME} (?:has )?made (?:it )?(?:its|his|her) (?:home|lair)")
_MANY_MONSTERS = re.compile(
    rf"\b(?:(?:{_OVERRUN}) (?:by|with) (?:{_CROWD})?|{_CROWD})"
    rf"{_NAME}(?=[,.]| (?:\w{{3,}}ed|has|have|made|which|who|that|and)\b)"
)


def add_story(draft: Draft, story: str) -> None:
    """The story is what the town says of the place, so a rumour of something hidden is no secret."""
    told = [it for it in sentences(story) if not is_secret(it) or _RUMOUR.search(it)]
    draft.story, draft.secret_story = " ".join(told), "" if told == sentences(story) else story
    if legend := _LEGEND.search(story):
        draft.legend = legend[1]
    if one := _ONE_MONSTER.search(story):
        draft.master = one[1]
    elif many := _MANY_MONSTERS.search(joined(story)):
        draft.horde = many[1]


def add_room(draft: Draft, area: tuple[int, int, int, int], key: str, notes: list[str]) -> Room:
    people = [note for note in notes if _PERSON.match(note) and not _is_treasure(note)]
    told: list[str] = []
    kept, hoards, features = [], [], []
    for sentence in (sentence for note in notes for sentence in sentences(note)):
        if _is_treasure(sentence):
            hoards.append(sentence)
        elif found := feature_in(sentence):
            features.append((sentence, found))
        elif is_secret(sentence) or names_a_danger(sentence) or _CONDITION.search(sentence):
            kept.append(sentence)
        else:
            told.append(sentence)
    room = Room((area,), key, text=tuple(told), note=joined(*kept))
    draft.rooms.append(room)
    draft.people += [Mention(room, note) for note in people]
    draft.fittings += [Fitting(room, sentence, entry) for sentence, entry in features]
    draft.hoards += [_hoard(room, sentence) for sentence in hoards]
    return room


def _is_treasure(sentence: str) -> bool:
    return bool(_TREASURE.search(sentence)) and not (_WAY.match(sentence) or _CONDITION.search(sentence))


def _hoard(room: Room, sentence: str) -> Hoard:
    parts = next(filter(None, (pattern.match(sentence) for pattern in _HOLDINGS)), None)
    holder, loot = (parts["holder"] or "", parts["loot"]) if parts else ("", sentence)
    return Hoard(
        room,
        "",
        loot,
        locked=bool(_LOCKED.search(sentence)),
        hidden=bool(_HIDDEN.search(sentence)),
        loose=not (_LIDDED.search(sentence) or _LOCKED.search(sentence)),
        has_key=bool(_KEY.search(sentence)),
        text=sentence,
        holder=_as_seen(holder),
    )


def _as_seen(holder: str) -> str:
    """In English, as the note is. The game tells of a plain chest itself."""
    if not holder or is_secret(holder) or holder.lower() == "a chest":
        return ""
    return joined(f"You see {holder[0].lower()}{holder[1:]}".replace("see remains", "see the remains"))
