"""How to finish each shipped lesson, and how to make each of its mistakes."""

from crawler.ui.actions import BY_ID

# An action is pressed as whichever key it has, and the rest are for menus.
WALKTHROUGHS = {
    "turn": "east east next west",
    "light-and-rest": "east rest",
    "doors": "open open open pick",
    "spikes": "open east spike rest",
    "listening": "listen east listen next",
    "secret-doors": "search east search",
    "room-traps": "east search",
    "treasure-traps": "search pick",
    "wandering": "wait wait talk enter",
    "fight": "fight fight",
    "lairs": "listen open l",
    "threats": "cover fight backstab fight",
    "dying": "tend",
    "running": "flee d",
    "way-out": "home",
    "on-your-own": "east listen open o F open explore search rest explore search explore open open F home",
    "battle-cry": "orders enter down enter fight",
    "love": "talk enter stairs next s s",
    "handedness": "east open fight",
    "weapon-mastery": "open fight open fight",
    "dog": "dog down enter listen open j fight",
    "wizard-points": "next t next down enter down enter next g cast enter",
    "all-out": "orders enter down enter enter enter fight orders enter up up enter escape fight",
}
# Each is how many keys of the walkthrough come before its task, and then its own keys.
MISTAKES = {
    "turn": [(0, "stairs"), (1, "west")],
    "light-and-rest": [(0, "rest"), (1, "open")],
    "doors": [(2, "fight y")],
    "spikes": [(0, "wedge"), (0, "open explore"), (2, "rest")],
    "listening": [(0, "open"), (1, "open j"), (1, "east open")],
    "secret-doors": [(0, "east"), (1, "search")],
    "room-traps": [(1, "east"), (1, "west")],
    "treasure-traps": [(0, "open"), (1, "open")],
    "wandering": [(2, "fight")],
    "fight": [(0, "flee e")],
    "lairs": [(0, "open"), (1, "open o"), (1, "open m"), (1, "open s"), (1, "open j")],
    "threats": [(0, "fight"), (0, "flee e"), (2, "fight")],
    "dying": [(0, "flee e"), (0, "fight")],
    "running": [(0, "flee f"), (0, "flee e"), (0, "fight")],
    "way-out": [(0, "open"), (0, "wait wait wait")],
    "battle-cry": [(0, "fight")],
    "love": [(0, "stairs"), (3, "next g")],
    "handedness": [(1, "rest")],
    "weapon-mastery": [(0, "open flee e"), (0, "stairs")],
    "dog": [(0, "open"), (0, "listen")],
    "wizard-points": [(0, "next g"), (2, "next down enter enter"), (2, "next g")],
    "all-out": [(0, "fight"), (7, "fight")],
}


def keys_of(words, keymap):
    return [keymap.first(BY_ID[word]) if word in BY_ID else word for word in words.split()]


def keys_for(name, keymap):
    return keys_of(WALKTHROUGHS[name], keymap)
