"""How to finish each shipped lesson by doing as its captions say."""

from crawler.ui.actions import BY_ID

# An action is pressed as whichever key it has, and the rest are for menus.
WALKTHROUGHS = {
    "turn": "east east next west",
    "light-and-rest": "east open fight rest",
    "doors": "open next open open pick",
    "spikes": "open east spike wait spike",
    "listening": "listen east listen east listen next",
    "secret-doors": "search east search next east search",
    "room-traps": "east search next west",
    "treasure-traps": "search open explore explore search pick",
    "wandering": "wait wait next wait talk enter",
    "fight": "open fight fight next",
    "battle-cry": "orders enter down enter fight",
    "love": "talk enter stairs next s s",
    "handedness": "east open fight",
    "weapon-mastery": "open fight open fight",
    "dog": "dog down enter listen open fight",
    "wizard-points": "next t next down enter down enter next g cast enter",
    "all-out": "orders enter down enter enter enter fight orders enter up up enter escape fight",
}


def keys_for(name, keymap):
    return [keymap.first(BY_ID[word]) if word in BY_ID else word for word in WALKTHROUGHS[name].split()]
