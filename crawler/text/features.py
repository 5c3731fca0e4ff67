"""A feature's choices in words: the price, the odds and what is at stake."""

from collections.abc import Iterator

from crawler.model.content import Content
from crawler.model.errors import N_
from crawler.model.features import Choice, Outcome, Price
from crawler.model.squares import FEET, Square, apart, bearing, xy
from crawler.text import nouns
from crawler.text.descriptions import describe_spell
from crawler.text.labels import dice_text, in_gold, label
from crawler.text.language import _, prose

_PLACED = {
    "open": N_("opens a way {where}"),
    "flood": N_("floods the ground {where}"),
    "collapse": N_("brings down a way {where}"),
    "chart": N_("maps a way {where}"),
    "destroy": N_("destroys a lair {where}"),
    "weaken": N_("halves the hit points of a lair {where}"),
    "feud": N_("sets a lair {where} at another, and half of each die"),
    "pacify": N_("makes friends of a lair {where}"),
    "wake": N_("sets a lair {where} on you"),
}
_REVEALED = {
    "stairs": N_("maps the way to the stairs down"),
    "winch": N_("maps the way to the winch"),
    "secrets": N_("marks this depth's secret doors and caches"),
    "lairs": N_("marks this depth's lairs, as if heard"),
}
_AMOUNTS = {
    "xp": N_("{amount} XP"),
    "vigour": N_("{amount} more hit {amount:point/points} each, for good"),
    "mags": N_("restores up to {amount} {amount:mag/mags}"),
    "tire": N_("{amount} fatigue each"),
}
_PRICES = {
    "light": N_("{amount} {amount:turn/turns} of light"),
    "blood": N_("{amount} hit {amount:point/points} each"),
    "life": N_("{amount} hit {amount:point/points} each, for good"),
}


def _say(template: str, /, **details: object) -> str:
    return nouns.say(None, template, **details)


def _amounts(words: dict[str, str], record: Price | Outcome) -> list[str]:
    return [_say(_(text), amount=getattr(record, key)) for key, text in words.items() if getattr(record, key)]


def _goods(content: Content, gold: int, items: tuple[str, ...]) -> list[str]:
    return [in_gold(gold)] * bool(gold) + ([format(nouns.group(content, "items", items))] if items else [])


def price_words(content: Content, price: Price) -> str:
    return ", ".join(_goods(content, price.gold, price.items) + _amounts(_PRICES, price))


def _where(at: Square, seen_from: Square | None) -> str:
    if seen_from is None:
        return _("at ({x},{y})").format(x=xy(at)[0], y=xy(at)[1])
    way, feet = label("direction", bearing(seen_from, at)), FEET * max(apart(seen_from, at), 1)
    return _("{feet} ft to the {way}").format(feet=feet, way=way)


def _effects(content: Content, outcome: Outcome, seen_from: Square | None) -> Iterator[str]:
    yield from _goods(content, outcome.gold, outcome.give)
    for key, words in _PLACED.items():
        if squares := getattr(outcome, key):
            yield _(words).format(where=_where(squares[0], seen_from))
    yield from (_(_REVEALED[what]) for what in outcome.reveal)
    if outcome.heal != "0":
        yield _("heals each by {dice}").format(dice=dice_text(outcome.heal))
    yield from _amounts(_AMOUNTS, outcome)
    if outcome.bless:
        spell = content.spells[outcome.bless]
        yield f"{prose(spell.name)} ({describe_spell(spell)})"
    if outcome.snuffer > 0:
        yield _say(_("what follows the Lamp loses {turns} {turns:turn/turns} here"), turns=outcome.snuffer)
    elif outcome.snuffer:
        yield _say(_("what follows the Lamp gains {turns} {turns:turn/turns} here"), turns=-outcome.snuffer)
    if outcome.hurt != "0":
        yield _("{dice} damage to each").format(dice=dice_text(outcome.hurt))
    if outcome.noise:
        yield _("a noise that calls wanderers")


def outcome_words(content: Content, outcome: Outcome, seen_from: Square | None = None) -> str:
    """Places go by their bearing from a square, or with none by their coordinates."""
    return "; ".join(_effects(content, outcome, seen_from)) or _("nothing")


def terms(content: Content, choice: Choice) -> Iterator[str]:
    """The price and the needs, a sentence each."""
    if price := price_words(content, choice.pay):
        yield _("Price: {price}.").format(price=price)
    if choice.calling:
        yield _say(_("It needs {calling:a}."), calling=nouns.kind(content, "callings", choice.calling))
    if choice.carrying:
        yield _say(_("Only with {item:the}."), item=nouns.kind(content, "items", choice.carrying))


def risk_words(choice: Choice) -> str:
    if choice.save:
        score = label("score", choice.save)
        return _("A save on {score}, danger {danger}").format(score=score, danger=choice.danger)
    return _("{chance} in 6").format(chance=choice.chance)


def stakes(content: Content, choice: Choice, seen_from: Square | None = None, risk: str = "") -> list[str]:
    """A sentence for going well and, if it may not, one for going badly."""
    well = outcome_words(content, choice.then, seen_from)
    if choice.is_certain:
        return [_("Result: {outcome}.").format(outcome=well)]
    badly = outcome_words(content, choice.otherwise, seen_from)
    return [f"{risk or risk_words(choice)}: {well}.", _("Otherwise: {outcome}.").format(outcome=badly)]


def for_the_referee(content: Content, choice: Choice) -> str:
    name = prose(choice.name, choice.name_id)
    heading = _("{choice} (hidden).").format(choice=name) if choice.hidden else name and f"{name}."
    said = prose(choice.then.say, choice.then.say_id)
    return " ".join(
        filter(None, (heading, *terms(content, choice), said and f"“{said}”", *stakes(content, choice)))
    )
