"""Where a referee finds how to start the players' screen, and starts the one for browsers."""

from typing import TYPE_CHECKING

from crawler.runs import audience_state
from crawler.runs.run_file import RunFile
from crawler.text.labels import on_or_off
from crawler.text.language import _
from crawler.ui import web
from crawler.ui.audience.browser import viewer_command
from crawler.ui.menus.menu import Choice, Menu, attempt, line
from crawler.ui.screen import Ui
from crawler.ui.shell import as_typed

if TYPE_CHECKING:
    from crawler.ui.web.background import BackgroundServer


class Audience:
    def __init__(self, ui: Ui, file: RunFile) -> None:
        self.ui, self.file = ui, file
        self.server: BackgroundServer | None = None

    def close(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None

    def _serve(self) -> None:
        if self.server:
            self.close()
            return
        web.need_the_extra()
        from crawler.ui.web.background import BackgroundServer

        def command_for(visitor: str) -> str:
            assert self.file.path
            return viewer_command(self.file.path)

        self.server = BackgroundServer(command_for)

    def menu(self) -> Menu:
        path = self.file.path
        assert path
        numbers = audience_state.read(path).numbers
        text = [line(_("It follows this game with only what the party knows, whatever you have open."))]
        choices = [
            Choice(
                _("Show foes' hit points and odds"),
                None,
                on_or_off(numbers),
                key="n",
                turn=lambda way: audience_state.update(path, numbers=not numbers),
            )
        ]
        if self.ui.guest:
            text.append(line(_("Only the host can start it."), "dim"))
            return Menu(_("The players' screen"), choices, text, width=78)
        text += [
            [],
            line(_("In any number of other terminals:"), "dim"),
            line(as_typed("replay", path, "--follow", "--players"), "key"),
        ]
        if self.server:
            text += [[], line(_("In any number of browsers here:"), "dim"), line(self.server.url, "key")]
        elsewhere = [
            line(_("For other devices, which anyone on the network can then watch:"), "dim"),
            line(as_typed("serve", "--players", path, "--host", "0.0.0.0", "--port", "8001"), "dim"),
        ]
        browsers = Choice(
            _("Serve it to this computer's browsers"),
            None,
            on_or_off(bool(self.server)),
            elsewhere,
            key="b",
            turn=lambda way: attempt(self.ui, self._serve),
        )
        return Menu(_("The players' screen"), [browsers, *choices], text, width=78)
