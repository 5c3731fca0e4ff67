"""The game screen with a lesson on it, and the tutor who speaks for the lesson."""

from collections.abc import Callable
from dataclasses import replace

from crawler.lessons import course
from crawler.lessons.debrief import findings
from crawler.lessons.lesson_file import LessonReader
from crawler.lessons.progress import Progress
from crawler.runs.access import PlayerRun
from crawler.runs.lines import Line
from crawler.text.rolls import referee_notes
from crawler.ui.actions import Action, Scope
from crawler.ui.lessons.captions import KEY_NAMES, Captions
from crawler.ui.lessons.debrief_page import debrief_page
from crawler.ui.lessons.highlighting import HighlightingLogPane
from crawler.ui.menus import town
from crawler.ui.menus.menu import MenuScreen, show
from crawler.ui.menus.new_game import NewGame
from crawler.ui.paint.layout import Frame
from crawler.ui.paint.log_pane import note_row
from crawler.ui.paint.rows import wrap
from crawler.ui.play.guide import Guide
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.screen import Ui
from crawler.ui.settings import remember


def lesson_screen(
    ui: Ui, name_or_path: str, on_begin: Callable[[str], None] = lambda name: None
) -> "LessonScreen":
    """`on_begin` is told of this lesson, and of each that it leads to."""
    reader = LessonReader(name_or_path, KEY_NAMES)
    on_begin(name_or_path)
    return LessonScreen(ui, name_or_path, Progress(reader.lesson()), course.after(reader.path), on_begin)


class LessonScreen(PlayScreen):
    scope = Scope.LESSON

    def __init__(
        self, ui: Ui, name: str, progress: Progress, following: str | None, on_begin: Callable[[str], None]
    ) -> None:
        self.name, self.progress, self.following, self.on_begin = name, progress, following, on_begin
        self.with_plans = progress.lesson.plans
        self.log_pane = HighlightingLogPane()
        super().__init__(ui, PlayerRun(self.progress.run))
        self.layout.log_pane = self.log_pane
        self.guide = Tutor(self)

    def show_overlay(self, on: bool) -> None:
        """Once the game has moved on, whoever asks for the overlay wants the latest rolls."""
        super().show_overlay(on)
        if self.progress.strays:
            self.log_pane.point_at((), ())

    def restart(self) -> None:
        self._go_on_with(Progress(self.progress.lesson))

    def rewind(self) -> None:
        self._go_on_with(self.progress.rewound())

    def _go_on_with(self, progress: Progress) -> None:
        self.ui.replace(self, LessonScreen(self.ui, self.name, progress, self.following, self.on_begin))

    def debrief(self) -> None:
        secrets = self.run.secrets()
        page = debrief_page(
            findings(secrets.world, secrets.lines()),
            self.restart,
            self.move_on,
            self.new_game,
            self.following,
        )
        show(self.ui, lambda: page)

    def new_game(self) -> None:
        self.ui.close(self)
        show(self.ui, NewGame(self.ui).menu)

    def move_on(self) -> None:
        if self.following:
            self.ui.replace(self, lesson_screen(self.ui, self.following, self.on_begin))
        else:
            self.ui.close(self)

    def closed(self) -> None:
        super().closed()
        if self.progress.finished:
            remember(self.ui.settings, "lessons_done", self.name)

    def visit_town(self) -> None:
        """The town's menu can be closed here, because the lesson's own keys lie under it."""
        self.controller.opener(lambda controller: replace(town.square(controller, self.act), closable=True))()


class Tutor(Guide):
    def __init__(self, play: LessonScreen) -> None:
        self.play, self.progress = play, play.progress
        self._unheard: list[Line] = []  # rolls that were made while the overlay was shut
        self._turn_page()

    @property
    def captions(self) -> Captions:
        play = self.play
        return Captions(self.progress, play.keys, spoken=play.ui.spoken, last=not play.following)

    @property
    def is_busy(self) -> bool:
        known = self.play.known
        return bool(known.ending) or not known.depth

    def adjust(self, frame: Frame, width: int) -> None:
        play, progress, captions = self.play, self.progress, self.captions
        frame.caption = captions.words()
        if play.ui.spoken:
            notes = [note for line in self._unheard for note in referee_notes(frame.known, line.events)]
            rolls = [note_row(note)[1:] for note in notes if note.rule in progress.lift]
            frame.caption = [*rolls, *frame.caption, captions.lesson_keys()]
        elif progress.unprompted and not frame.caption:
            return
        elif isinstance(play.ui.top, MenuScreen):  # which would hide words in the caption's usual place
            frame.instead_of_log = [row for words in frame.caption for row in wrap(words, width - 1, 1)]
            frame.caption, frame.foot = (), ()
        elif (progress.reading and not progress.unprompted) or progress.lost or not frame.known.depth:
            frame.foot = [
                *frame.foot[: bool(play.controller.refusal or play.unused_key)],
                captions.lesson_keys(),
            ]
        else:
            frame.foot = [*frame.foot, captions.lesson_keys()]

    def takes(self, action: Action | None) -> bool:
        play, progress = self.play, self.progress
        if action is Action.RESTART:
            play.restart()
        elif action is Action.SKIP:
            play.move_on()
        elif action not in (Action.NEXT, Action.ONWARD):
            return False
        elif progress.lost:
            play.rewind()
        elif progress.unprompted:
            return action is Action.NEXT
        elif progress.finished and progress.lesson.debrief:
            play.debrief()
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
            progress.play_out(play.run.play)
            self._turn_page(told=line)
            play.journey.stop()
            play.ui.back_to(play)

    def _turn_page(self, told: Line | None = None) -> None:
        play, progress = self.play, self.progress
        lift = progress.lift
        play.show_overlay(bool(lift))
        play.controller.refusal = ""
        play.log_pane.point_at(progress.evidence if lift else (), lift)
        heard = progress.evidence if progress.mistake else [told]  # with the overlay on, as they are played
        self._unheard = [line for line in progress.evidence if not any(line is it for it in heard)]
