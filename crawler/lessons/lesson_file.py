"""Reads the TOML lesson format, which docs/lessons.md describes."""

from collections.abc import Collection
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from crawler.content import former, loader
from crawler.content.reading import file_types, files
from crawler.content.reading.document import Document
from crawler.content.reading.faults import Enough
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.spelling import fold
from crawler.dungeons.map_file import parse_map
from crawler.lessons.course import FOLDER, shipped_lessons
from crawler.lessons.event_names import with_ids
from crawler.lessons.goals import EVENTS, Pattern
from crawler.lessons.lesson import MARK, Dice, Lesson, LessonStep, Mistake, Text
from crawler.lessons.loaded_run import LoadedRun
from crawler.model.commands import Command
from crawler.model.content import Content
from crawler.model.creatures import Hero
from crawler.model.errors import N_, Refused
from crawler.model.options import Options
from crawler.model.setup import Setup
from crawler.model.squares import square
from crawler.parties.party_file import parse_party
from crawler.rules.typed import read_command
from crawler.rules.verbs import VERBS
from crawler.text import rulebook
from crawler.text.language import LANGUAGES
from crawler.text.phrases import explain

Faces = Annotated[tuple[Annotated[int, Meta(ge=1, le=100)], ...], Meta(min_length=1, max_length=30)]
Patterns = tuple[dict[str, Any], ...]
_MISSING = N_("“{key}” is missing.")


class MistakeEntry(Struct):
    when: Annotated[Patterns, Meta(min_length=1)]
    say: Any
    then: Annotated[tuple[str, ...], Meta(max_length=30)] = ()
    dice: dict[str, Faces] = {}
    lift: tuple[str, ...] = ()


class StepEntry(Struct):
    say: Any
    do: Any = None
    until: Patterns = ()
    unless: Patterns = ()
    spoiled_by: Patterns = ()
    dice: dict[str, Faces] = {}
    lift: tuple[str, ...] = ()
    recall: Annotated[int, Meta(ge=1, le=10)] = 1
    hint: Any = None
    mistake: tuple[MistakeEntry, ...] = ()


class LessonFile(Struct):
    title: Any
    map: str
    step: Annotated[tuple[StepEntry, ...], Meta(min_length=1, max_length=100)]
    about: Any = ""
    party: str = "novices"
    before: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    dice: dict[str, Faces] = {}
    spoiled_by: Patterns = ()
    mistake: tuple[MistakeEntry, ...] = ()
    plans: bool = False
    debrief: bool = False


class LessonReader:
    """`keys` are the names that a caption may put in braces."""

    def __init__(self, name_or_path: str, keys: Collection[str]) -> None:
        shipped = shipped_lessons()
        self.path, self.keys = files.find(name_or_path, shipped), [fold(key) for key in keys]
        self.document = Document(files.read_file(self.path, shipped, file_types.LESSON), str(self.path))
        self.document.expect(file_types.LESSON)
        self._content, self._heroes = Content(), list[Hero]()  # of the lesson's game, once it is set up
        with self.document.all_errors():
            self.file = self.document.read(LessonFile)
            self.title = self._text(("title",), self.file.title)
            self.about = self._text(("about",), self.file.about)
            if self.document.faults:
                self.lesson()  # for the rest of them

    def lesson(self) -> Lesson:
        file = self.file
        with self.document.all_errors():
            setup, dice = self._setup(), self._dice((), file.dice)
            spoilers = self._patterns(("spoiled_by",), file.spoiled_by)
            mistakes = self._mistakes((), file.mistake)
            steps = tuple(
                self._step(("step", n), entry, dice, spoilers, mistakes) for n, entry in enumerate(file.step)
            )
            if not setup or not self.document.is_sound((), "dice", "before"):
                raise Enough
            before = self._before(setup, dice)
        return Lesson(self.title, self.about, setup, before, dice, steps, file.plans, file.debrief)

    def _setup(self) -> Setup | None:
        """None if its map or its party is wrong."""
        dungeon = company = None
        content, options = loader.content(), Options()
        with self.document.part():
            if self.document.is_sound((), "map"):
                dungeon = parse_map(self._in_place("map", self.file.map), str(self.path))
                content, options = content.extended(dungeon.content), options.changed(dungeon.options)
        content = content.extended(former.taught_in(self.document.text, content))
        with self.document.part():
            company = parse_party(*self._party(), content, options)
        if not dungeon or not company:
            return None
        first, *deeper = dungeon.depths
        dungeon = replace(dungeon, depths=(replace(first, name=str(self.title)), *deeper))
        self._content, self._heroes = content.extended(former.needed_by(company, content)), company.heroes
        return Setup("lesson", options, company, self._content, dungeon)

    def _party(self) -> tuple[str, str]:
        """Its text and its source: written out here, shipped, or in a file beside the lesson."""
        written = self.file.party
        if "=" in written:
            return self._in_place("party", written), str(self.path)
        shipped = files.shipped_in(FOLDER / "parties")
        path = self.path.parent / files.find(written, shipped)
        return files.read_file(path, shipped, file_types.PARTY), str(path)

    def _in_place(self, key: str, text: str) -> str:
        """A file within the file, moved down so that its errors name the lesson's own lines."""
        whole, start = self.document.text, self.document.offset((key,))
        return "\n" * whole.count("\n", 0, start + len('"""\n')) + text

    def _before(self, setup: Setup, dice: Dice) -> tuple[Command, ...]:
        run, commands = LoadedRun.begin(setup, dice), []
        for index, written in enumerate(self.file.before):
            try:
                commands.append(read_command(run.known, written))
                run.play(commands[-1])
            except Refused as refusal:
                place = self.document.offset(("before", index))
                raise self.document.error_at(place, explain(refusal, run.known)) from None
        return tuple(commands)

    def _step(
        self,
        trail: KeyPath,
        entry: StepEntry,
        dice: Dice,
        spoilers: tuple[Pattern, ...],
        mistakes: tuple[Mistake, ...],
    ) -> LessonStep:
        of_a_task = entry.do, entry.dice, entry.unless, entry.spoiled_by, entry.hint, entry.mistake
        if not entry.until and any(of_a_task):
            self.document.complain((*trail, "until"), _MISSING, key="until")
        if entry.until and not entry.do:
            self.document.complain((*trail, "do"), _MISSING, key="do")
        return LessonStep(
            self._text((*trail, "say"), entry.say),
            self._text((*trail, "do"), entry.do or ""),
            self._patterns((*trail, "until"), entry.until),
            self._patterns((*trail, "unless"), entry.unless),
            self._patterns((*trail, "spoiled_by"), entry.spoiled_by) + spoilers,
            dice | self._dice(trail, entry.dice),
            self._lift(trail, entry.lift),
            entry.recall,
            self._text((*trail, "hint"), entry.hint or ""),
            self._mistakes(trail, entry.mistake) + mistakes,
        )

    def _mistakes(self, trail: KeyPath, entries: tuple[MistakeEntry, ...]) -> tuple[Mistake, ...]:
        return tuple(self._mistake((*trail, "mistake", n), entry) for n, entry in enumerate(entries))

    def _mistake(self, trail: KeyPath, entry: MistakeEntry) -> Mistake:
        for n, command in enumerate(entry.then):  # the rest of it can only be judged in play
            self.document.choose((*trail, "then", n), command.strip().partition(" ")[0], VERBS)
        return Mistake(
            self._patterns((*trail, "when"), entry.when),
            self._text((*trail, "say"), entry.say),
            entry.then,
            self._dice(trail, entry.dice),
            self._lift(trail, entry.lift),
        )

    def _lift(self, trail: KeyPath, written: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self._rule((*trail, "lift", n), rule) for n, rule in enumerate(written))

    def _text(self, trail: KeyPath, written: object) -> Text:
        given = written if isinstance(written, dict) and written else {LANGUAGES[0]: written}
        text = Text()
        for code, words in given.items():
            if not isinstance(words, str):
                self.document.complain((*trail, code), N_("“{key}” takes text in quotes."), key=trail[-1])
                continue
            for n, mark in enumerate(MARK.finditer(words)):
                if mark["key"] is not None:
                    self.document.choose((*trail, code, n), mark["key"], self.keys)
            text[self.document.choose((*trail, code), code, LANGUAGES)] = words
        return text

    def _rule(self, trail: KeyPath, name: str) -> str:
        return self.document.choose(trail, name, rulebook.ids())

    def _dice(self, trail: KeyPath, written: Dice) -> Dice:
        return {self._rule((*trail, "dice", rule), rule): faces for rule, faces in written.items()}

    def _patterns(self, trail: KeyPath, written: Patterns) -> tuple[Pattern, ...]:
        patterns = []
        for index, table in enumerate(written):
            with self.document.part():
                patterns.append(self._pattern((*trail, index), table))
        return tuple(patterns)

    def _pattern(self, trail: KeyPath, table: dict[str, Any]) -> Pattern:
        if "type" not in table:
            raise self.document.error(trail, _MISSING, key="type")
        kind = EVENTS[self.document.choose((*trail, "type"), str(table["type"]), EVENTS)]
        if not self.document.is_sound(trail, "type"):
            return Pattern(kind, {})
        names = {fold(name): name for name in kind.__struct_fields__}
        fields = {
            names[self.document.choose((*trail, key), key, names)]: value
            for key, value in table.items()
            if key != "type"
        }
        if not self.document.is_sound(trail, *table):
            return Pattern(kind, {})
        fields = with_ids(kind, fields, self._content, self._heroes)
        for key in ("at", "path"):
            match fields.get(key):
                case [int(x), int(y)]:
                    fields[key] = square(x, y)
                case wrong if wrong is not None and key == "at":
                    message = N_("“{key}” takes {count} numbers in square brackets.")
                    raise self.document.error((*trail, key), message, key=key, count=2)
        return Pattern(kind, fields)
