"""Help: the keys, and what the map's signs mean."""

from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.text.language import _
from crawler.ui.keys import ACTIONS, Keymap
from crawler.ui.menus.menu import Choice, Menu, line, show
from crawler.ui.menus.rulebook import open_rulebook
from crawler.ui.paint.rows import Row
from crawler.ui.view import Desk

_SIGNS = (
    ("@", N_("the party")),
    ("+ /", N_("a door, shut or open")),
    ("% L = ╫", N_("stuck, locked, barred, a portcullis")),
    ("+! +× +‡", N_("something heard, nothing heard, spiked")),
    ("$ _ *", N_("a chest, an empty one, loose treasure")),
    ("? ^", N_("a clue worth searching (some are false), a known trap")),
    ("< >", N_("stairs up and down")),
    ("g3 &", N_("three monsters of a kind, a person")),
    ("←↑↓→", N_("where each arrow would stop")),
    (":", N_("what a search would cover")),
    ("·' ·×", N_("searched by some, by all")),
    ("? Z −1", N_("in the strip: a wandering check, the rest, the penalty for missing it")),
    ("▮ ▯ ×", N_("in the strip: light, this torch's last turn, darkness")),
    ("▲ ◆", N_("beside a hero: front rank, mags")),
)
_WAYS = ("north", "south", "west", "east")


def _entry(sign: str, meaning: str) -> Row:
    return [(f"{sign:<11}", "key"), (meaning, "text")]


def key_list(keys: Keymap) -> list[Row]:
    rows = [
        _entry(" ".join(map(keys.key, _WAYS)), _("Walk that way until there is something to decide")),
        _entry(f"{keys.key('step north')} …", _("One careful square")),
    ]
    others = (name for name in ACTIONS if name.removeprefix("step ") not in _WAYS)
    return rows + [_entry(keys.key(name), _(ACTIONS[name].help)) for name in others]


def open_help(desk: Desk, known: Knowledge) -> None:
    def settings() -> None:
        from crawler.ui.menus.preferences import preferences

        show(desk, lambda: preferences(desk))

    def signs() -> Menu:
        return Menu(_("Signs"), text=[_entry(sign, _(meaning)) for sign, meaning in _SIGNS], width=78)

    intro = _(
        "Each action key spends a turn of ten minutes. Every second turn, monsters may come. Rest after six."
    )
    choices = [
        Choice(_("What the signs mean"), lambda: show(desk, signs), key="s"),
        Choice(_("The rulebook"), lambda: open_rulebook(desk, known), key="r"),
        Choice(_("Settings"), settings, key="o"),
    ]
    show(desk, lambda: Menu(_("Help"), choices, [line(intro, "story"), [], *key_list(desk.keys)], width=78))
