"""The referee's map and its key as pages to print, from within a game."""

from collections.abc import Callable

from crawler.model.depth_map import Dungeon
from crawler.model.world import World
from crawler.runs import saves_folder
from crawler.runs.work import Work
from crawler.text.language import _, plain
from crawler.ui.menus.files import hand_over
from crawler.ui.menus.menu import Choice, line
from crawler.ui.menus.waiting import wait_for
from crawler.ui.play.controller import Controller


def print_choice(controller: Controller, overlay: bool) -> Choice:
    ui, title = controller.ui, _("Print the map and its key")

    def ask() -> None:
        world = controller.run.secrets().world
        dungeon = _dungeon(world)

        def start(deliver: Callable[[str], None]) -> None:
            wait_for(ui, _("Drawing the map"), _pages(world, dungeon), deliver)

        hand_over(ui, title, f"{saves_folder.slug(dungeon.name) or 'map'}-key.html", start)

    about = line(_("The map as it was before play, on pages to print from a browser."), "dim")
    why_not = "" if overlay else _("It shows every secret, so open the overlay first.")
    return Choice(title, ask, detail=[about], key="k", why_not=why_not)


def _dungeon(world: World) -> Dungeon:
    """All of a supplied map, or the generated depth that the party is on."""
    return world.setup.dungeon or Dungeon(
        _("Seed {seed}").format(seed=plain(world.setup.seed)), (world.depth_map,)
    )


def _pages(world: World, dungeon: Dungeon) -> Work[str]:
    from crawler.text.map_pictures.pages import printed_pages  # a game starts sooner without them
    from crawler.text.map_pictures.sheet import sheets_of

    yield 0
    sheets = sheets_of(dungeon, world.known.content, players=False)
    parts = []
    for text in printed_pages(sheets):
        parts.append(text)
        yield 0.5
    return "".join(parts)
