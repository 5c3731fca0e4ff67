"""The game screen with a lesson on it, and the tutor who speaks for the lesson."""

from contextlib import suppress
from dataclasses import replace

from crawler.lessons import course
from crawler.lessons.lesson import Lesson
from crawler.lessons.lesson_file import LessonReader
from crawler.lessons.progress import Progress
from crawler.model.errors import Problem
from crawler.runs.access import PlayerRun
from crawler.runs.lines import Line
from crawler.text.rolls import referee_notes
from crawler.ui.actions import Action, Scope
from crawler.ui.lessons.captions import KEY_NAMES, Captions
from crawler.ui.lessons.spotlight import Spotlight
from crawler.ui.menus import town
from crawler.ui.menus.menu import MenuView
from crawler.ui.paint.board import Shot
from crawler.ui.paint.journal import note_row
from crawler.ui.paint.rows import wrap
from crawler.ui.play.guide import Guide
from crawler.ui.play.screen import PlayView
from crawler.ui.settings import save_settings
from crawler.ui.view import Desk


def lesson_view(desk: Desk, name_or_path: str) -> "LessonView":
    reader = LessonReader(name_or_path, KEY_NAMES)
    return LessonView(desk, name_or_path, reader.lesson(), course.after(reader.path))


class LessonView(PlayView):
    scope = Scope.LESSON

    def __init__(self, desk: Desk, name: str, lesson: Lesson, following: str | None) -> None:
        self.name, self.progress, self.following = name, Progress(lesson), following
        self.spotlight = Spotlight()
        super().__init__(desk, PlayerRun(self.progress.run))
        self.board.journal = self.spotlight
        self.guide = Tutor(self)

    def show_overlay(self, on: bool) -> None:
        """Once the game has moved on, whoever asks for the overlay wants the latest rolls."""
        super().show_overlay(on)
        if self.progress.strays:
            self.spotlight.point_at((), ())

    def restart(self) -> None:
        self.desk.replace(self, LessonView(self.desk, self.name, self.progress.lesson, self.following))

    def move_on(self) -> None:
        if self.following:
            self.desk.replace(self, lesson_view(self.desk, self.following))
        else:
            self.desk.close(self)

    def closed(self) -> None:
        super().closed()
        done = self.desk.settings.lessons_done
        if self.progress.finished and self.name not in done:
            done.append(self.name)
            with suppress(Problem):  # a tick is not worth an interruption
                save_settings(self.desk.settings)

    def visit_town(self) -> None:
        """The town's menu can be closed here, because the lesson's own keys lie under it."""
        self.table.opener(lambda table: replace(town.square(table, self.act), closable=True))()


class Tutor(Guide):
    def __init__(self, play: LessonView) -> None:
        self.play, self.progress = play, play.progress
        self._unheard: list[Line] = []  # rolls that were made while the overlay was shut
        self._turn_page()

    @property
    def captions(self) -> Captions:
        play = self.play
        return Captions(self.progress, play.keys, spoken=play.desk.spoken, last=not play.following)

    @property
    def has_the_floor(self) -> bool:
        known = self.play.known
        return bool(known.ending) or not known.depth

    def adjust(self, shot: Shot, width: int) -> None:
        play, captions = self.play, self.captions
        shot.caption = captions.words()
        if play.desk.spoken:
            notes = [note for line in self._unheard for note in referee_notes(shot.known, line.events)]
            rolls = [note_row(note)[1:] for note in notes if note.rule in self.progress.step.lift]
            shot.caption = [*rolls, *shot.caption, captions.lesson_keys()]
        elif isinstance(play.desk.top, MenuView):  # which would hide words in the caption's usual place
            shot.instead_of_log = [row for words in shot.caption for row in wrap(words, width - 1, 1)]
            shot.caption, shot.foot = (), ()
        elif self.progress.reading or self.progress.lost or not shot.known.depth:
            shot.foot = [*shot.foot[: bool(play.table.refusal or play.unused_key)], captions.lesson_keys()]
        else:
            shot.foot = [*shot.foot[: 1 if shot.secrets else None], captions.lesson_keys()]

    def takes(self, action: Action | None) -> bool:
        play, progress = self.play, self.progress
        if action is Action.RESTART:
            play.restart()
        elif action is Action.SKIP:
            play.move_on()
        elif action not in (Action.NEXT, Action.ONWARD):
            return False
        elif progress.lost:
            play.restart()
        elif progress.finished:
            play.move_on()
        elif progress.reading:
            progress.read_on()
            self._turn_page()
        elif not play.known.depth:
            play.visit_town()
        else:
            return action is Action.NEXT
        return True

    def after(self, line: Line) -> None:
        play, progress = self.play, self.progress
        line = progress.run.recent[-1]  # a lesson's goals may be hidden rolls
        page, lost = progress.index, progress.lost
        progress.note(line)
        self._unheard = []
        if (page, lost) != (progress.index, progress.lost):
            self._turn_page(told=line)
            play.journey.stop()
            play.desk.back_to(play)

    def _turn_page(self, told: Line | None = None) -> None:
        play, progress = self.play, self.progress
        lift = () if progress.lost else progress.step.lift
        play.show_overlay(bool(lift))
        play.table.refusal = ""
        play.spotlight.point_at(progress.evidence if lift else (), lift)
        self._unheard = [line for line in progress.evidence if line is not told]
