"""Everything that a key can do, on every screen. Keys, hints, help, text mode and rebinding all read this."""

from enum import Enum, Flag, auto
from typing import NamedTuple

from crawler.model.errors import N_


class Scope(Flag):
    """A kind of screen."""

    GAME = auto()
    LESSON = auto()
    REPLAY = auto()
    END = auto()
    MENU = auto()
    CURSOR = auto()  # pointing at the map


_PLAY = Scope.GAME | Scope.LESSON
_RUN = _PLAY | Scope.REPLAY
_MOVE = _PLAY | Scope.END | Scope.MENU | Scope.CURSOR
_LEAP = _PLAY | Scope.CURSOR
_ALL = ~Scope(0)
_REPLAY, _END, _MENU, _CURSOR, _LESSON = Scope.REPLAY, Scope.END, Scope.MENU, Scope.CURSOR, Scope.LESSON


class Spec(NamedTuple):
    id: str  # settings and lessons store it, and text mode takes it as a word, so it never changes
    keys: str  # with spaces between; the first is shown. None of the first needs a digit or the keypad
    hint: str  # a word or two for the foot of the screen
    help: str
    scopes: Scope = _PLAY
    command: bool = False  # the id is a command, and the key simply gives it
    fixed: bool = False  # cannot be rebound
    like: str = ""  # a key that the player has chosen for that action does this too


class Action(Spec, Enum):
    NORTH = Spec(
        "north", "up 8", N_("north"), N_("Walk north until there is something to decide"), _MOVE, True
    )
    SOUTH = Spec("south", "down 2", N_("south"), N_("Walk south"), _MOVE, True)
    WEST = Spec("west", "left 4", N_("west"), N_("Walk west"), _MOVE, True)
    EAST = Spec("east", "right 6", N_("east"), N_("Walk east"), _MOVE, True)
    STEP_NORTH = Spec("step north", "shift+up", N_("north"), N_("One careful square north"), _LEAP, True)
    STEP_SOUTH = Spec("step south", "shift+down", N_("south"), N_("One careful square south"), _LEAP, True)
    STEP_WEST = Spec("step west", "shift+left", N_("west"), N_("One careful square west"), _LEAP, True)
    STEP_EAST = Spec("step east", "shift+right", N_("east"), N_("One careful square east"), _LEAP, True)
    ONE_STEP = Spec("one step", "j", N_("one step"), N_("One careful square: this, then an arrow (or Shift)"))
    EXPLORE = Spec("explore", "x", N_("explore"), N_("Head for the nearest unexplored place"), command=True)
    GO = Spec("go", "g", N_("go to"), N_("Travel to a known square (or click it)"))
    ONWARD = Spec("onward", "enter", N_("go on"), N_("Spend one more turn on the journey"))
    KEEP_GOING = Spec("keep going", "G", N_("keep going"), N_("Travel or explore until something happens"))
    HOME = Spec("home", "h <", N_("head home"), N_("Travel to town by the nearest known stairs or winch"))
    DELVE = Spec("delve", "H >", N_("head down"), N_("Travel down as far as the stairs are known"))
    OPEN = Spec("open", "o", N_("open"), N_("Open a door or a chest, forcing it if stuck"))
    LISTEN = Spec("listen", "l", N_("listen"), N_("Listen at a door"))
    SEARCH = Spec("search", "s", N_("search"), N_("Search the marked squares"), command=True)
    SEARCH_AT = Spec("search at", "S", N_("search at"), N_("Choose the square or object to search"))
    PICK = Spec("pick", "p", N_("pick"), N_("Pick a lock or disarm a trap"))
    SPIKE = Spec(
        "spike",
        "k",
        N_("spike"),
        N_("Spike a door, or pull a spike out; with the Lamp, spike one behind you"),
    )
    WEDGE = Spec("wedge", "K", N_("wedge"), N_("Open a door and wedge it as you pass"))
    SHUT = Spec("shut", "C", N_("shut"), N_("Shut an open door"))
    REST = Spec("rest", "r", N_("rest"), N_("Rest for a turn"), command=True)
    WAIT = Spec("wait", "w . 5", N_("wait"), N_("Wait; in a fight, stand your ground"), command=True)
    STAIRS = Spec("stairs", "t", N_("stairs"), N_("Take the stairs; free a winch, or ride it up"))
    FIGHT = Spec("fight", "f", N_("fight"), N_("Close in and fight one round"), command=True)
    FIGHT_ON = Spec(
        "fight on", "F", N_("fight on"), N_("Fight until it ends or there is something to answer")
    )
    COVER = Spec("cover", "B", N_("cover"), N_("Answer a threat: the warrior takes the blow"))
    PIN = Spec("pin", "E", N_("pin"), N_("Answer a threat: the ranger pins the foe down"))
    BACKSTAB = Spec("backstab", "X", N_("backstab"), N_("Answer a threat: the thief strikes from behind"))
    BREAK = Spec("break", "W", N_("break"), N_("Answer a threat: the wizard breaks it with a word"))
    TURN_AWAY = Spec("turn away", "M", N_("turn away"), N_("Answer a threat: the cleric turns the dead"))
    ORDERS = Spec("orders", "O", N_("orders"), N_("Each hero's orders: targets, cries, shifts, the guard"))
    TARGET = Spec("target", "tab", N_("target"), N_("Go for the next foe"))
    CAST = Spec("cast", "z", N_("spell"), N_("Cast a spell"))
    USE = Spec("use", "u", N_("use"), N_("Use a potion, a scroll or a relic"))
    TEND = Spec("tend", "T", N_("tend"), N_("Tend the dying"), command=True)
    TALK = Spec("talk", "a", N_("talk"), N_("Talk, bribe, pay a toll, free or recruit"))
    FLEE = Spec("flee", "e", N_("flee"), N_("Run; spike a door or drop bait behind you"))
    DOG = Spec("dog", "b", N_("dog"), N_("Command the dog"))
    PACK = Spec("pack", "i", N_("pack"), N_("The pack"))
    UNDONE = Spec("undone", "I", N_("left undone"), N_("What is left undone on each depth"))
    PRESENT = Spec(
        "present",
        "P",
        N_("present"),
        N_("At a table: the players' screen, real dice, turns by steps, the bot, more"),
    )
    HAND = Spec(
        "hand",
        "A",
        N_("the hand"),
        N_("The referee's hand: monsters, traps, hit points, a line to say"),
        Scope.GAME,
    )
    TAKE_BACK = Spec(
        "take back",
        "backspace Q",
        N_("take back"),
        N_("Take back a command, keeping the dice; it marks the run"),
        Scope.GAME | _END,
    )
    MAIN_LINE = Spec(
        "main line",
        "Z end",
        N_("main line"),
        N_("After a what-if, return to the main line"),
        Scope.GAME | _END,
    )

    NEXT = Spec("next", "space", N_("read on"), N_("Go on with the lesson"), _LESSON, fixed=True)
    RESTART = Spec("restart", "A f5", N_("restart"), N_("Start the lesson again"), _LESSON)
    SKIP = Spec("skip", "Z f6", N_("skip"), N_("Go to the next lesson"), _LESSON)

    PLAY = Spec("play", "space", N_("play"), N_("Play or pause; playing pauses at each note"), _REPLAY)
    STEP_BACK = Spec("step back", "left z 4", N_("step"), N_("One command back"), _REPLAY, like="west")
    STEP_ON = Spec(
        "step on", "right enter 6", N_("step"), N_("One command on: a turn, or a round"), _REPLAY, like="east"
    )
    NEXT_MOMENT = Spec(
        "next moment", "n tab", N_("moment"), N_("The next notable moment; or click the timeline"), _REPLAY
    )
    LAST_MOMENT = Spec("last moment", "p shift+tab", N_("moment"), N_("The previous notable moment"), _REPLAY)
    NEXT_DEATH = Spec(
        "next death", "N", N_("death"), N_("The next death; after the last, the first"), _REPLAY
    )
    BEFORE_FIGHT = Spec(
        "before the fight",
        "b",
        N_("before the fight"),
        N_("Back to just before the last encounter began"),
        _REPLAY,
    )
    TAKE_OVER = Spec("take over", "t", N_("take over"), N_("Play on from here in a new run"), _REPLAY)
    GO_TO_TURN = Spec("go to turn", "g", N_("go to"), N_("Go to a turn"), _REPLAY)
    TURN_BACK = Spec(
        "turn back", "up shift+left 8", N_("turn"), N_("One whole turn back"), _REPLAY, like="north"
    )
    TURN_ON = Spec(
        "turn on", "down shift+right 2", N_("turn"), N_("One whole turn on"), _REPLAY, like="south"
    )
    FASTER = Spec("faster", "f", N_("speed"), N_("Play faster"), _REPLAY)
    SLOWER = Spec("slower", "s", N_("speed"), N_("Play slower"), _REPLAY)
    MOMENTS = Spec(
        "moments", "o", N_("moments"), N_("List the notable moments, or one kind of them"), _REPLAY
    )
    NOTE = Spec("note", "a", N_("note"), N_("Pin a note to this turn"), _REPLAY)

    OTHER_DEPTH = Spec("next depth", "tab", N_("other depths"), N_("The next depth's map"), _END)
    DEPTH_BEFORE = Spec("last depth", "shift+tab", N_("other depths"), N_("The previous depth's map"), _END)
    REPLAY = Spec("replay", "r", N_("replay"), N_("Watch the replay"), _END)
    DICE = Spec("dice", "e", N_("the dice"), N_("Successes: expected and rolled"), _REPLAY | _END)
    REVIEW = Spec(
        "review",
        "y",
        N_("review"),
        N_("Why it ended so: the deciding moments, luck or choice"),
        _REPLAY | _END,
    )
    EXPORT = Spec(
        "export", "x", N_("export"), N_("Export: a web page, the chronicle, the run file"), _REPLAY | _END
    )
    COPY = Spec("copy", "c", N_("copy"), N_("Copy a challenge's result line"), _END)
    HALL_OF_FAME = Spec("hall of fame", "f", N_("hall of fame"), N_("Hall of fame"), _END)

    LOOK = Spec("look", "v", N_("look"), N_("Look at a square"), _RUN)
    PARTY = Spec("party", "c", N_("party"), N_("The heroes' sheets and marching order"), _RUN)
    LOG = Spec("log", "m", N_("log"), N_("The whole log; a line opens its rule"), _RUN | _END)
    OVERLAY = Spec(
        "overlay", "d", N_("referee"), N_("The debug overlay: the true map and the secret rolls"), _RUN
    )
    ROLLS = Spec("rolls", "D", N_("rolls"), N_("Browse the overlay's rolls; a roll opens its rule"), _RUN)
    RULEBOOK = Spec("rulebook", "R f2", N_("rules"), N_("The rulebook"), _RUN)
    HELP = Spec("help", "? f1", N_("help"), N_("Help"), _RUN | _END)
    QUIT = Spec("quit", "q", N_("quit"), N_("Leave; the run is already saved"), _ALL)

    CHOOSE = Spec("choose", "enter space", N_("choose"), "", _MENU | _CURSOR, fixed=True)
    BACK = Spec("back", "escape", N_("back"), "", _ALL, fixed=True)
    NEXT_THING = Spec("next thing", "tab", N_("next thing"), "", _CURSOR, fixed=True)
    LAST_THING = Spec("last thing", "shift+tab", N_("next thing"), "", _CURSOR, fixed=True)
    PAGE_UP = Spec("page up", "pageup", N_("more"), "", _RUN | _END | _MENU, fixed=True)
    PAGE_DOWN = Spec("page down", "pagedown", N_("more"), "", _RUN | _END | _MENU, fixed=True)
    FIRST = Spec("first", "home", N_("first, last"), N_("To the beginning"), _REPLAY | _MENU, fixed=True)
    LAST = Spec("last", "end", N_("first, last"), N_("To the end"), _REPLAY | _MENU, fixed=True)

    @property
    def default_keys(self) -> list[str]:
        return [" " if key == "space" else key for key in self.keys.split()]

    @property
    def direction(self) -> str:
        """Empty unless it moves the party, or a cursor."""
        return self.id.removeprefix("step ") if self in WALKS or self in STEPS else ""


BY_ID = {action.id: action for action in Action}
WALKS = (Action.WEST, Action.SOUTH, Action.NORTH, Action.EAST)
STEPS = (Action.STEP_WEST, Action.STEP_SOUTH, Action.STEP_NORTH, Action.STEP_EAST)


def actions_in(scope: Scope) -> list[Action]:
    return [action for action in Action if scope in action.scopes]
