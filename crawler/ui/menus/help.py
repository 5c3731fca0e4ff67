"""Help: the keys, and what the map's signs mean."""

from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.text.columns import padded
from crawler.text.language import _
from crawler.ui.actions import WALKS, Action
from crawler.ui.keys import Keymap
from crawler.ui.menus.menu import Choice, Menu, line, show
from crawler.ui.menus.rulebook import open_rulebook
from crawler.ui.paint.rows import Row, fit
from crawler.ui.screen import Ui

_SIGNS = (
    ("@", N_("the party")),
    ("+ /", N_("a door, shut or open")),
    ("% L = ╫", N_("stuck, locked, barred, a portcullis")),
    ("+?", N_("signs of a lair: worth listening at")),
    ("+! +× +‡", N_("something heard, nothing heard, spiked")),
    ("$ _ *", N_("a chest, an empty one, loose treasure")),
    ("? ^", N_("a clue worth searching (some are false), a known trap")),
    ("!/ !_ !~", N_("a choice to make at a lever, an altar, a fountain or the like")),
    ("!× \\/", N_("one with no choice left, a brazier")),
    ("< >", N_("stairs up and down")),
    ("W W<", N_("a winch to the town, jammed or freed")),
    ('" , ≈ ()', N_("moss, rubble, shallow water, a pillar")),
    ("g3 &", N_("three monsters of a kind, a person")),
    ("X", N_("the Snuffer, which follows the Lamp and cannot be fought")),
    ("←↓↑→", N_("where each arrow would stop")),
    (":", N_("what a search would cover")),
    ("·' ·×", N_("searched by some, by all")),
    ("? Z −1", N_("in the strip: a wandering check, the rest, the penalty for missing it")),
    ("▮ ▯ ×", N_("in the strip: light, this torch's last turn, darkness")),
    ("▯▯▮▮··", N_("at the top: light for the way out, light to spare, light burnt")),
    ("▲ ◆", N_("beside a hero: front rank, and the mags that pay for spells")),
)
_SUPPLIES = N_(
    "Light and the way out are counted in turns. The haul is treasure that becomes XP once it reaches town."
)


def _entry(sign: str, meaning: str) -> Row:
    return [(padded(sign, 11), "key"), (meaning, "text")]


def _listed(keys: Keymap) -> list[Action]:
    return [action for action in keys.actions if action.help and not action.direction]


def key_list(keys: Keymap) -> list[Row]:
    walking = _("Walk that way until there is something to decide")
    rows = [_entry(keys.key(*WALKS), walking)] if Action.EXPLORE in keys.actions else []
    return rows + [_entry(keys.key(action), _(action.help)) for action in _listed(keys)]


def key_card(keys: Keymap) -> list[Row]:
    """Every key on one page, in columns."""
    entries = [(keys.key(*WALKS), _("walk")), *((keys.key(it), _(it.hint)) for it in _listed(keys))]
    cells = [fit([(padded(key, 5, right=True) + " ", "key"), (words, "text")], 19) for key, words in entries]
    height = -(-len(cells) // 4)
    return [[span for cell in cells[row::height] for span in cell] for row in range(height)]


def open_help(ui: Ui, known: Knowledge, keymap: Keymap) -> None:
    def settings() -> None:
        from crawler.ui.menus.preferences import preferences

        show(ui, lambda: preferences(ui))

    def signs() -> Menu:
        return Menu(
            _("Signs"),
            text=[_entry(sign, _(meaning)) for sign, meaning in _SIGNS] + [[], line(_(_SUPPLIES))],
            width=78,
        )

    def keys() -> Menu:
        return Menu(_("Keys"), text=key_list(keymap), width=78)

    intro = _("An action spends a ten-minute turn. Monsters may come every second turn. Rest after six.")
    choices = [
        Choice(_("What each key does"), lambda: show(ui, keys), key="e"),
        Choice(_("What the signs mean"), lambda: show(ui, signs), key="s"),
        Choice(_("The rulebook"), lambda: open_rulebook(ui, known), key="r"),
        Choice(_("Settings"), settings, key="o"),
    ]
    show(ui, lambda: Menu(_("Help"), choices, [line(intro, "story"), [], *key_card(keymap)], width=80))
