"""A map file's features, triggers and wandering events."""

from typing import Any

from msgspec.structs import asdict, replace

from crawler.content.reading.positions import KeyPath
from crawler.dungeons import feature_format as form
from crawler.dungeons.grid import Grid
from crawler.model.content import Content
from crawler.model.depth_map import Side
from crawler.model.errors import N_
from crawler.model.features import (
    LAIR_EFFECTS,
    NOTHING,
    PLACED_EFFECTS,
    Choice,
    Feature,
    Outcome,
    Price,
    Squares,
    Trigger,
)
from crawler.model.squares import Square, square, xy

_EMPTY = N_("“{key}” cannot be empty.")


class FeatureReader:
    def __init__(self, grid: Grid, content: Content, lairs: set[Square] | None) -> None:
        """`lairs` is None if some lair's place is wrong."""
        self.grid, self.document, self.content, self.lairs = grid, grid.document, content, lairs

    def feature(self, trail: KeyPath, at: Square, entry: form.FeatureEntry) -> Feature:
        if not entry.name.strip():
            self.document.complain((*trail, "name"), _EMPTY, key="name")
        choices = [self._choice((*trail, "choice", index), it) for index, it in enumerate(entry.choice)]
        choices.sort(key=lambda choice: choice.hidden)
        secret = entry.secret or ("search" if choices and choices[-1].hidden else "")
        return Feature(
            at, entry.kind, entry.name, entry.text, tuple(choices), secret, entry.hidden, entry.note
        )

    def trigger(self, trail: KeyPath, entry: form.TriggerEntry) -> Trigger:
        squares = self._squares((*trail, "at"), entry.at)
        if not squares and self.document.is_sound(trail, "at"):
            self.document.complain((*trail, "at"), _EMPTY, key="at")
        return Trigger(squares, self.event(trail, entry), entry.note)

    def event(self, trail: KeyPath, entry: form.EventEntry) -> Choice:
        kind = self.document.kind
        does = Choice(
            calling=entry.calling and kind((*trail, "class"), entry.calling, self.content.callings),
            carrying=entry.carrying and kind((*trail, "carrying"), entry.carrying, self.content.items),
            chance=entry.chance,
            save=entry.save,
            danger=entry.danger,
            then=self._outcome((*trail, "then"), entry.then),
            otherwise=self._outcome((*trail, "else"), entry.otherwise),
        )
        if not self.document.is_sound(trail, "chance", "save", "danger"):
            return does
        if bool(does.save) != bool(does.danger) or (does.save and does.chance != 6):
            message = N_("Give either a “chance”, or a “save” with its “danger”.")
            self.document.complain((*trail, "save" if does.save else "danger"), message)
        elif does.is_certain and does.otherwise != NOTHING:
            message = N_("Without a “chance” or a “save”, this can never happen.")
            self.document.complain((*trail, "else"), message)
        return does

    def _choice(self, trail: KeyPath, entry: form.ChoiceEntry) -> Choice:
        if not entry.name.strip():
            self.document.complain((*trail, "name"), _EMPTY, key="name")
        items = self._items((*trail, "pay", "items"), entry.pay.items)
        if any(self.content.items[item].kind == "goal" for item in items):
            message = N_("A goal cannot be a price. Ask for it with “carrying”.")
            self.document.complain((*trail, "pay", "items"), message)
        pay = replace(Price(**asdict(entry.pay)), items=items)
        return replace(self.event(trail, entry), name=entry.name, pay=pay, hidden=entry.hidden)

    def _items(self, trail: KeyPath, written: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(
            self.document.kind((*trail, index), item, self.content.items)
            for index, item in enumerate(written)
        )

    def _outcome(self, trail: KeyPath, entry: form.OutcomeEntry) -> Outcome:
        fields: dict[str, Any] = asdict(entry) | {"give": self._items((*trail, "give"), entry.give)}
        for key in PLACED_EFFECTS:
            squares = fields[key] = self._squares((*trail, key), fields[key])
            if (
                key in LAIR_EFFECTS
                and self.lairs is not None
                and self.document.is_sound(trail, key)
                and (at := next((at for at in squares if at not in self.lairs), None)) is not None
            ):
                x, y = xy(at)
                self.document.complain((*trail, key), N_("There is no lair at {x}, {y}."), x=x, y=y)
        if len(fields["feud"]) == 1 and self.document.is_sound(trail, "feud"):
            self.document.complain((*trail, "feud"), N_("A feud takes two lairs or more."))
        if entry.bless:
            fields["bless"] = self.document.kind((*trail, "bless"), entry.bless, self.content.spells)
            spell = self.content.spells[fields["bless"]]
            if spell.effect not in ("boon", "light", "speak") or spell.unit != "turns" or not spell.duration:
                message = N_("A blessing must be a spell on the party that lasts some turns.")
                self.document.complain((*trail, "bless"), message)
        return Outcome(**fields)

    def _squares(self, trail: KeyPath, written: form.Places) -> Squares:
        if written is None or written == []:
            return ()
        several = isinstance(written, list) and isinstance(written[0], list)
        squares: dict[Square, None] = {}
        for index, place in enumerate(written if several else [written]):
            squares |= dict.fromkeys(self._area((*trail, index) if several else trail, place, len(squares)))
        return tuple(squares)

    def _area(self, trail: KeyPath, place: object, so_far: int) -> list[Square]:
        if not isinstance(place, list) or len(place) not in (2, 4):
            self.document.complain(trail, N_("A place is [x, y] or [x, y, width, height]."))
            return []
        x, y, width, height = self.document.read_part(
            trail, [*place, 1, 1][:4], tuple[Side, Side, Side, Side]
        )
        self.grid.square_at(trail, (x + max(width - 1, 0), y + max(height - 1, 0)))
        if so_far + width * height > form.MOST_SQUARES:
            message = N_("One effect or trigger may cover {limit} squares at most.")
            self.document.complain(trail, message, limit=form.MOST_SQUARES)
            return []
        return [square(x + across, y + down) for down in range(height) for across in range(width)]
