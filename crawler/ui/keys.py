"""Which key does what while playing. No action needs a symbol, a digit or the keypad."""

from typing import NamedTuple

from crawler.model.errors import N_
from crawler.text.language import _, plain
from crawler.ui.settings import Settings


class Action(NamedTuple):
    keys: tuple[str, ...]  # the first is the one shown, and the one that rebinding replaces
    hint: str  # a word or two for the foot of the screen
    help: str


ACTIONS = {
    "north": Action(("up", "8"), N_("north"), N_("Walk north until there is something to decide")),
    "south": Action(("down", "2"), N_("south"), N_("Walk south")),
    "west": Action(("left", "4"), N_("west"), N_("Walk west")),
    "east": Action(("right", "6"), N_("east"), N_("Walk east")),
    "step north": Action(("shift+up",), N_("north"), N_("One careful square north")),
    "step south": Action(("shift+down",), N_("south"), N_("One careful square south")),
    "step west": Action(("shift+left",), N_("west"), N_("One careful square west")),
    "step east": Action(("shift+right",), N_("east"), N_("One careful square east")),
    "one step": Action(("j",), N_("one step"), N_("One careful square: this, then an arrow (or Shift)")),
    "explore": Action(("x",), N_("explore"), N_("Head for the nearest unexplored place")),
    "go": Action(("g",), N_("go to"), N_("Travel to a known square (or click it)")),
    "onward": Action(("enter",), N_("go on"), N_("Spend one more turn on the journey")),
    "keep going": Action(("G",), N_("keep going"), N_("Travel or explore until something happens")),
    "home": Action(("h",), N_("head home"), N_("Travel up to town by known ways")),
    "delve": Action(("H",), N_("head down"), N_("Travel down as far as the stairs are known")),
    "open": Action(("o",), N_("open"), N_("Open a door or a chest, forcing it if stuck")),
    "listen": Action(("l",), N_("listen"), N_("Listen at a door")),
    "search": Action(("s",), N_("search"), N_("Search the marked squares")),
    "search at": Action(("S",), N_("search at"), N_("Choose the square or object to search")),
    "pick": Action(("p",), N_("pick"), N_("Pick a lock or disarm a trap")),
    "spike": Action(("k",), N_("spike"), N_("Spike a door, or pull a spike out")),
    "wedge": Action(("K",), N_("wedge"), N_("Open a door and wedge it as you pass")),
    "rest": Action(("r",), N_("rest"), N_("Rest for a turn")),
    "wait": Action(("w", ".", "5"), N_("wait"), N_("Wait; in a fight, stand your ground")),
    "stairs": Action(("t",), N_("stairs"), N_("Take the stairs")),
    "fight": Action(("f",), N_("fight"), N_("Close in and fight one round")),
    "fight on": Action(("F",), N_("fight on"), N_("Fight until it ends or a hero is in danger")),
    "orders": Action(("O",), N_("orders"), N_("Each hero's orders: targets, cries, shifts, the guard")),
    "target": Action(("tab",), N_("target"), N_("Go for the next foe")),
    "cast": Action(("z",), N_("spell"), N_("Cast a spell")),
    "use": Action(("u",), N_("use"), N_("Use a potion or a scroll")),
    "tend": Action(("T",), N_("tend"), N_("Tend the dying")),
    "talk": Action(("a",), N_("talk"), N_("Talk, bribe, free or recruit")),
    "flee": Action(("e",), N_("flee"), N_("Run; spike a door or drop bait behind you")),
    "dog": Action(("b",), N_("dog"), N_("Command the dog")),
    "look": Action(("v",), N_("look"), N_("Look at a square")),
    "party": Action(("c",), N_("party"), N_("The heroes' sheets and marching order")),
    "pack": Action(("i",), N_("pack"), N_("The pack")),
    "log": Action(("m",), N_("log"), N_("The whole log; a line opens its rule")),
    "overlay": Action(("d",), N_("referee"), N_("The debug overlay: the true map and the secret rolls")),
    "rolls": Action(("D",), N_("rolls"), N_("Browse the overlay's rolls; a roll opens its rule")),
    "rulebook": Action(("R", "f2"), N_("rules"), N_("The rulebook")),
    "present": Action(("P",), N_("present"), N_("Demonstrate: turns step by step, the bot, real dice")),
    "help": Action(("?", "f1"), N_("help"), N_("Help")),
    "quit": Action(("q",), N_("quit"), N_("Leave; the run is already saved")),
}  # fmt: skip

PRESETS: dict[str, dict[str, str]] = {
    "arrows": {},
    "vi": {
        "north": "k", "south": "j", "west": "h", "east": "l",
        "step north": "K", "step south": "J", "step west": "H", "step east": "L",
        "one step": "Y", "listen": "y", "spike": "n", "wedge": "N", "home": "U", "delve": "V",
    },
}  # fmt: skip

_SHOWN = {
    "shift": "⇧",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def shown(key: str) -> str:
    """A key as it is printed on the screen."""
    return (
        "+".join(_SHOWN.get(part, part if len(part) == 1 else part.capitalize()) for part in key.split("+"))
        if len(key) > 1
        else key
    )


class Keymap:
    def __init__(self, settings: Settings) -> None:
        chosen = {
            name: key for name, key in (PRESETS[settings.preset] | settings.keys).items() if name in ACTIONS
        }
        self.action = {key: name for name, action in ACTIONS.items() for key in action.keys}
        self.action |= {key: name for name, key in chosen.items()}
        self.own = {
            name: next(
                (key for key in (chosen.get(name), *action.keys) if key and self.action[key] == name), ""
            )
            for name, action in ACTIONS.items()
        }

    def key(self, action: str) -> str:
        """How to name an action's key to the player; empty if rebinding has left it none."""
        return shown(self.own[action])

    def arrows(self) -> str:
        return "".join(map(self.key, ("west", "south", "north", "east")))


def does_nothing(key: str, keys: Keymap) -> str:
    """What to tell a player whose key has no use here."""
    words = _("{key} does nothing here. {help} lists the keys.")
    if len(key) == 1 and key.isupper():
        words = _("{key} does nothing here. Is Caps Lock on?")
    elif len(key) == 1 and key.isalpha() and not key.isascii():
        words = _("{key} does nothing here. The keys are the letters a to z.")
    return words.format(key=plain(_("Space") if key == " " else shown(key)), help=keys.key("help"))
