"""Making a party: roll everything, then choose whatever you care about."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from crawler.content import loader
from crawler.content.seeds import fresh_seed
from crawler.model.content import SCORES, Score
from crawler.model.creatures import ALIGNMENTS, Hero
from crawler.model.dice import Stream
from crawler.model.errors import BadInput
from crawler.model.party import MAX_HEROES, Company
from crawler.model.record import clone
from crawler.parties.creation import SEXES, outfit, rescore, roll_hero
from crawler.parties.naming import is_taken
from crawler.parties.party_file import dump_party
from crawler.parties.party_format import MAX_NAME
from crawler.parties.typed_scores import typed_scores
from crawler.text.language import _, plain, prose
from crawler.text.nouns import calling_of, race_of
from crawler.text.phrases import label
from crawler.ui.menus import sheet
from crawler.ui.menus.files import ask_new_file
from crawler.ui.menus.menu import Choice, Menu, cycled, line, show, tell
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint.rows import Row
from crawler.ui.screen import Ui

_CLASSIC = ("warrior", "ranger", "thief", "wizard")
_FRONT_FIRST = ("warrior", "ranger", "cleric", "thief", "wizard")
_TRAITS: dict[str, tuple[str, Sequence[str]]] = {
    "sex": ("sex", SEXES),
    "drawn_to": ("drawn-to", (*SEXES, "both", "nobody")),
    "alignment": ("alignment", ALIGNMENTS),
    "hand": ("hand", ("right", "left")),
}


class PartyBuilder:
    def __init__(self, ui: Ui, done: Callable[[Company], None]) -> None:
        self.ui, self.done, self.content = ui, done, loader.content()
        self.dice = Stream(fresh_seed(), "muster")
        self.heroes: list[Hero] = []
        self._rolled: dict[tuple[int, str, str], Hero] = {}  # each hero's roll for a class and a race
        self._typed: dict[int, dict[Score, int]] = {}  # each hero's scores, which a new class or race keeps
        self._roll_all()

    def _roll(self, calling: str = "", race: str = "") -> Hero:
        return roll_hero(
            self.content, self.dice, "h0", calling, race, taken=[hero.name for hero in self.heroes]
        )

    def _roll_all(self) -> None:
        self.heroes.clear()
        self._rolled.clear()
        self._typed.clear()
        for calling in _CLASSIC:
            self.heroes.append(self._roll(calling))

    def _add(self) -> None:
        hero = self._roll()
        ahead = sum(
            _FRONT_FIRST.index(other.calling) <= _FRONT_FIRST.index(hero.calling) for other in self.heroes
        )
        self.heroes.insert(ahead, hero)

    def _company(self) -> Company:
        return outfit(self.content, self.dice, [clone(hero) for hero in self.heroes])

    def _about(self, hero: Hero) -> list[Row]:
        return [
            sheet.scores(hero),
            sheet.facts((_("HP"), hero.max_hp), *([(_("Mags"), hero.max_mags)] if hero.max_mags else [])),
        ]

    def menu(self) -> Menu:
        def accept() -> None:
            self.ui.close()
            self.done(self._company())

        def save() -> None:
            ask_new_file(self.ui, _("Save as a party file"), "party.toml", self._save)

        choices = [Choice(_("Take this party"), accept, key="t", ink="good")]
        for hero in self.heroes:
            kind = f"{race_of(self.content, hero)}, {calling_of(self.content, hero)}"
            choices.append(
                Choice(
                    plain(hero.name),
                    partial(show, self.ui, partial(self._one, hero)),
                    kind,
                    self._about(hero),
                )
            )
        full = _("The party is full.") if len(self.heroes) >= MAX_HEROES else ""
        choices += [
            Choice(_("Add a hero"), self._add, key="a", why_not=full),
            Choice(_("Roll a new party"), self._roll_all, key="r"),
            Choice(_("Save as a party file"), save, key="s"),
        ]
        return Menu(
            _("Your party"), choices, [line(_("The first half march in the front rank."), "dim")], width=76
        )

    def _save(self, path: Path) -> None:
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(dump_party(self._company()))
        except OSError as error:
            raise BadInput("{path} cannot be written: {why}", path=path, why=error.strerror) from None
        tell(self.ui, _("Saved"), f"crawler --party {plain(str(path))}")

    def _one(self, hero: Hero) -> Menu:
        content, place = self.content, next(index for index, other in enumerate(self.heroes) if other is hero)

        def reroll(calling: str = hero.calling, race: str = hero.race) -> None:
            """Going back to a class or a race brings back what was rolled for it."""
            was, wanted = (id(hero), hero.calling, hero.race), (id(hero), calling, race)
            self._rolled[was] = clone(hero)
            rolled = (wanted != was and self._rolled.get(wanted)) or self._roll(calling, race)
            for field in set(hero.__struct_fields__) - {"name", *_TRAITS}:
                setattr(hero, field, getattr(rolled, field))
            if wanted == was:
                self._typed.pop(id(hero), None)
            keep_typed({})

        def keep_typed(more: dict[Score, int]) -> None:
            typed = self._typed[id(hero)] = self._typed.get(id(hero), {}) | more
            rescore(content, hero, hero.scores | typed)

        def change(field: str, way: int) -> None:
            setattr(hero, field, cycled(_TRAITS[field][1], getattr(hero, field), way))
            if field == "sex" and hero.drawn_to == hero.sex:
                hero.drawn_to = cycled(SEXES, hero.sex, 1)

        def rename(text: str) -> None:
            if is_taken(text, (other.name for other in self.heroes if other is not hero)):
                raise BadInput("Two heroes are called {name}.", name=text)
            hero.name = text or hero.name

        def ask_scores() -> None:
            order = " ".join(label("score-short", score) for score in SCORES)
            question = _("In the order {order}, or by name: “Str 16, Dex 9”.").format(order=order)
            self.ui.open(Prompt(self.ui, _("Scores"), question, type_scores))

        def type_scores(text: str) -> None:
            if text:
                keep_typed(typed_scores(text, as_number))

        def move(way: int) -> None:
            self.heroes.insert((place + way) % len(self.heroes), self.heroes.pop(place))

        def remove() -> None:
            del self.heroes[place]
            self._typed.pop(id(hero), None)
            self.ui.close()

        calling, race = content.callings[hero.calling], content.races[hero.race]
        titles = {"sex": _("Sex"), "drawn_to": _("Drawn to"), "alignment": _("Alignment"), "hand": _("Hand")}
        choices = [
            Choice(_("Roll the scores again"), reroll, key="r"),
            Choice(_("Type the scores"), ask_scores, key="s"),
            Choice(
                _("Name"),
                lambda: self.ui.open(Prompt(self.ui, _("Name"), plain(hero.name), rename, limit=MAX_NAME)),
                plain(hero.name),
                key="n",
            ),
            Choice(
                _("Class"),
                None,
                calling_of(content, hero),
                [line(prose(calling.text))],
                "c",
                lambda way: reroll(calling=cycled(list(content.callings), hero.calling, way)),
            ),
            Choice(
                _("Race"),
                None,
                race_of(content, hero),
                [line(prose(race.text))],
                "a",
                lambda way: reroll(race=cycled(list(content.races), hero.race, way)),
            ),
            *(
                Choice(
                    titles[field],
                    None,
                    label(kind, getattr(hero, field), hero.sex),
                    turn=partial(change, field),
                )
                for field, (kind, _values) in _TRAITS.items()
            ),
            Choice(_("Place in the marching order"), None, str(place + 1), turn=move),
            Choice(_("Leave out"), remove, why_not="" if self.heroes[1:] else _("Someone must go down.")),
        ]
        return Menu(plain(hero.name), choices, self._about(hero), width=76)
