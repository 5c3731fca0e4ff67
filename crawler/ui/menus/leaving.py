"""Leaving a run, and rescuing one that the disk will not take."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from crawler.model.errors import Problem
from crawler.runs import audience_state, saves_folder
from crawler.runs.access import PlayerRun
from crawler.runs.run_file import RunFile
from crawler.text.language import _
from crawler.text.phrases import explain
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, line
from crawler.ui.screen import Screen, Ui
from crawler.ui.shell import as_typed


class RunScreen(Screen):
    """A screen whose run is closed with it."""

    run: PlayerRun
    given_up = False  # the player has chosen to lose what is not saved

    def leave(self) -> None:
        """Every turn is already on disk, so leaving asks no question unless that has failed."""
        self.if_saved(lambda: self.ui.close(self))

    def if_saved(self, then: Callable[[], object]) -> None:
        self.run.file.flush()
        if self.run.file.trouble:
            self.ui.open(Rescue(self))
        else:
            then()

    def closed(self) -> None:
        file, ui = self.run.file, self.ui
        file.flush()
        if file.trouble and not (self.given_up or ui.guest):
            _save_anywhere(file)
        file.close()
        audience_state.reset(file.path)
        if file.path:
            ui.on_leaving_a_run(file.path)
        if ui.guest or not file.path:
            return
        if file.trouble:
            words = f"{explain(file.trouble)} {_('The last turns are not saved.')}"
        elif file.ended:
            words = _("Saved. To watch it: {command}").format(command=as_typed("replay", file.path))
        else:
            words = _("Saved. To go on: {command}").format(command=as_typed("resume", file.path))
        ui.exit_messages += [words] * (words not in ui.exit_messages)


def _save_anywhere(file: RunFile) -> None:
    """The game is ending with nobody there to ask."""
    assert file.path
    for folder in (Path.home, Path.cwd, lambda: Path(tempfile.gettempdir())):
        with suppress(Problem, OSError, RuntimeError):
            file.save_as(saves_folder.free_path(folder(), file.path.stem))
            return


def interrupt(ui: Ui) -> None:
    """Ctrl+C leaves at once, unless that would lose turns and the player has not been told so."""
    for screen in ui.screens:
        if isinstance(screen, RunScreen):
            screen.run.file.flush()
            if screen.run.file.trouble and not (isinstance(ui.top, Rescue) and ui.top.interrupted):
                ui.back_to(screen)
                if isinstance(ui.top, Rescue):
                    ui.top.interrupted = True
                else:
                    ui.open(Rescue(screen, interrupted=True))
                return
    ui.quit()


class Rescue(MenuScreen):
    def __init__(self, owner: RunScreen, interrupted: bool = False) -> None:
        self.owner, self.interrupted = owner, interrupted
        super().__init__(owner.ui, self._menu)

    def _menu(self) -> Menu:
        trouble = self.owner.run.file.trouble
        stay = (
            _("Stay; saving is tried again when you leave")
            if self.owner.run.known.ending
            else _("Play on; saving is tried again every turn")
        )
        choices = [
            Choice(stay, self.ui.close),
            Choice(_("Save elsewhere"), self._elsewhere),
            Choice(_("Leave, and lose what is not saved"), self._give_up),
        ]
        return Menu(
            _("The run is not being saved"), choices, [line(explain(trouble), "bad")] if trouble else []
        )

    def _elsewhere(self) -> None:
        from crawler.ui.menus.files import ask_new_file

        file = self.owner.run.file

        def save_as(path: Path) -> None:
            file.save_as(path)
            self.ui.back_to(self.owner)

        ask_new_file(
            self.ui, _("Save elsewhere"), f"~/{file.path.name if file.path else 'run.jsonl'}", save_as
        )

    def _give_up(self) -> None:
        self.owner.given_up = True
        if self.interrupted:
            self.ui.quit()
        else:
            self.ui.close(self.owner)
