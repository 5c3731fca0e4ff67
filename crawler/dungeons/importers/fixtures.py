"""A fountain, an altar or a thing that does something, as a feature with a choice."""

import re

from msgspec.structs import replace

from crawler.dungeons.feature_format import ChoiceEntry, OutcomeEntry, UnplacedFeature
from crawler.dungeons.importers.vocabulary import look_up, vocabulary
from crawler.dungeons.importers.wording import as_sentence, is_secret, without_article

_MOST_LETTERS = 40
_PLACE = r" (?:in|on|against|at|by|near) (?:the|an?) [\w -]{1,30}?(?:of the room|wall|floor|ceiling|alcove)"
# “A bell, wakes the dead when rung”, or “A magical bell on the north wall wakes the dead”.
_ACTS = re.compile(
    rf"(?P<thing>An? magical [^,]{{1,80}}?{_PLACE}) (?P<does>.*)"
    r"|(?P<subject>An? .{1,80}?)(?:,| that| which) (?P<predicate>\w+s\b[^,]*\b(?:when|if)\b.*)",
    re.I,
)
_CONDITION = re.compile(r"\b(?:when|if|whomever|whoever|anyone)\b")
_AFTER_THE_NAME = re.compile(r" (?:of|with|in|on|at|against|\w+ed with|sits|stands|lies|hangs|is|has)\b.*|\.")


def feature_in(sentence: str) -> UnplacedFeature | None:
    """None if the sentence is about no such thing."""
    *named, other = vocabulary().fixture
    acts = _ACTS.match(sentence)
    sight = as_sentence(acts["thing"] or acts["subject"]) if acts else sentence
    name = without_article(_AFTER_THE_NAME.sub("", sight))
    # Only the last word counts: a well-made chair is no well.
    fixture = look_up(named, name.rpartition(" ")[2]) if re.match("An? ", sight) else None
    if is_secret(sight) or not name or not (acts or fixture):
        return None
    fixture = fixture or other
    choice = _as_told(fixture.choice, sentence, acts["does"] or acts["predicate"]) if acts else fixture.choice
    if without_article(sight) == name:
        sight = ""
    else:
        name = name.rpartition(" ")[2]  # the sentence says the rest
    name = name[0].upper() + name[1:_MOST_LETTERS]
    return UnplacedFeature(kind=fixture.kind, name=name, text=sight, choice=(choice,))


def _as_told(usual: ChoiceEntry, sentence: str, does: str) -> ChoiceEntry:
    """The sentence is read out when what it says comes about.

    Players see a choice's effects, and would take none that only harms. So a harm is the risk of a gamble.
    """
    result, *condition = _CONDITION.split(does, maxsplit=1)
    deed = look_up(vocabulary().deed, "".join(condition) or does)
    effect = look_up(vocabulary().effect, result)
    choice = deed.choice if deed else replace(usual, chance=6)
    if effect and effect.risk:
        return replace(
            choice,
            chance=6 if choice.save else usual.chance,
            then=usual.then,
            otherwise=replace(effect.risk, say=sentence),
        )
    boon = effect.boon if effect and effect.boon else usual.then
    return replace(choice, then=replace(boon, say=sentence), otherwise=OutcomeEntry())
