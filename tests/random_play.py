"""Random commands, and twin maps that differ only in their secrets, for property tests to share."""

from random import Random

from crawler.model.commands import Command
from crawler.model.creatures import SLOTS
from crawler.model.depth_map import Chest, Clue, DepthMap, Door, Dungeon, Group, Lair, Person, Room, Trap
from crawler.model.errors import Refused
from crawler.model.events.exploring import Found, TrapSprung
from crawler.model.events.time import Roll
from crawler.model.squares import DIRECTIONS, apart, square, xy
from crawler.parties.advancement import perks_on_offer
from crawler.rules import game, verbs
from crawler.rules.house.dog.tricks import RELEASE_WORDS
from crawler.rules.preparing import prepare

# What may follow each verb. A capital word stands for something that the party knows of.
FORMS = {
    **dict.fromkeys(
        ("open", "wedge", "shut", "unspike", "listen", "search", "pick"), ("", "", "NEAR", "WAY")
    ),
    **dict.fromkeys(("ambush", "lure", "bait", "smoke", "hail"), ("", "NEAR")),
    "spike": ("", "shut", "NEAR"),
    "step": ("WAY",),
    "choose": ("1", "2", "N", "1 NEAR"),
    "go": ("FLOOR", "FLOOR", "up", "down", "out"),
    "stairs": ("", "up", "down", "N"),
    "light": ("on", "on", "off"),
    "die": ("door.force N", "combat.attack N N", "wandering.check 1"),
    "reseed": ("N",),
    "try": ('"it"', '"it" N in 6'),
    "referee": ("say Hush.", "hp HERO N", "light +3"),  # the rest tell secrets: see random_table.py
    "standing": ("HERO attack", "HERO guard", "HERO hold", "SPELL_OF"),
    "order": (
        "HERO attack FOE",
        "HERO answer",
        "HERO answer FOE",
        "HERO guard",
        "HERO hold",
        "HERO tend",
        "HERO use ITEM",
        "SPELL_OF",
    ),
    "cry": ("HERO", "HERO off", "HERO on standing"),
    "shift": ("HERO N", "HERO -1", "HERO 1 standing"),
    "dog": ("TRICK", "TRICK", "TRICK FOE", "train TRICK", "drill TRICK", "get stray", "standing off"),
    "equip": ("HERO ITEM",),
    "stow": ("HERO SLOT",),
    "march": ("HERO N",),
    **dict.fromkeys(("recruit", "talk", "train"), ("", "PERSON")),
    **dict.fromkeys(("gift", "resist", "part"), ("HERO PERSON",)),
    "dismiss": ("HERO",),
    "learn": ("HERO SPELL",),
    "perk": ("PERK_OF",),
    "ransom": ("PERSON",),
    "practise": ("HERO WARE",),
    "spend": ("HERO mag", "HERO failure", "HERO range SPELL", "HERO spell SPELL"),
    "cast": ("CAST", "CAST", "CAST NEAR", "CAST HERO", "CAST FOE"),
    "use": ("ITEM", "ITEM HERO", "ITEM NEAR"),
    **dict.fromkeys(("drop", "sell"), ("ITEM", "ITEM N")),
    "buy": ("WARE", "WARE N"),
    "sleep": ("", "N"),
    "fight": ("", "", "FOE"),
    "target": ("FOE",),
    "flee": ("", "spike", "food", "gold", "leave"),
}
# Verbs that keep a game moving come up more often than the rest.
EAGER = {
    "exploring": ["explore"] * 30 + ["go", "open", "search", "listen", "step", "spike", *DIRECTIONS] * 3,
    "fighting": ["fight"] * 20 + ["flee"] * 3,
    "town": ["stairs"] * 4,
}


def random_command(known, rng):
    """Any verb, with plausible words; many will be refused. It depends only on what the party knows."""
    if known.encounter:
        choices = [*verbs.FIGHTING, *EAGER["fighting"]]
    elif known.depth:
        choices = [*verbs.EXPLORING, *EAGER["exploring"]]
    else:
        choices = [*(verb for verb in verbs.IN_TOWN if verb != "retire"), *EAGER["town"]]
    verb = rng.choice(sorted(verbs.VERBS - {"retire"}) if rng.random() < 0.03 else choices)
    form = rng.choice(FORMS.get(verb, ("",)))
    return Command.parse(" ".join([verb, *(_word(known, rng, word) for word in form.split())]))


def _word(known, rng, word):
    chart = known.charts.get(known.depth)
    spells = [(hero.id, spell) for hero in known.heroes for spell in hero.spells]
    choices = {
        "N": lambda: "123456",
        "WAY": lambda: DIRECTIONS,
        "SLOT": lambda: SLOTS,
        "HERO": lambda: known.party.order,
        "PERSON": lambda: known.people,
        "FOE": lambda: [foe.id for foe in known.encounter.present] if known.encounter else (),
        "ITEM": lambda: known.party.pack,
        "WARE": lambda: [name for name, item in known.content.items.items() if item.sold],
        "SPELL": lambda: known.content.spells,
        "CAST": lambda: [f"{who} {spell}" for who, spell in spells],
        "SPELL_OF": lambda: [f"{who} cast {spell}" for who, spell in spells],
        "PERK_OF": lambda: [
            f"{it.id} {perk}" for it in known.heroes for perk in perks_on_offer(known.content, it)
        ],
        "TRICK": lambda: [*RELEASE_WORDS, *RELEASE_WORDS.values()],
        "FLOOR": lambda: sorted(chart.floor) if chart else (),
        "NEAR": lambda: [
            at for at in (known.at, *chart.doors, *chart.chests, *chart.features) if apart(at, known.at) <= 3
        ] if chart else (),
    }.get(word, lambda: [word])()  # fmt: skip
    choice = rng.choice(list(choices) or ["nothing"])
    return "{} {}".format(*xy(choice)) if isinstance(choice, int) else choice


def attempt(world, command):
    """The events that a command causes, or the words in which it is refused."""
    try:
        return game.play(world, command)
    except Refused as refusal:
        return str(refusal)


def seen_by_players(events):
    return [event for event in events if not (event.secret or (isinstance(event, Roll) and event.hidden))]


def gives_a_secret_away(events):
    """A secret has been found, or a trap has sprung on the party or on monsters."""
    return any(
        isinstance(event, Found | TrapSprung)
        or (isinstance(event, Roll) and event.rule == "trap.trigger" and event.success)
        for event in events
    )


def keep_the_secrets(world):
    """Load the dice so that searches fail and traps hold, and twins can be compared for longer."""
    for rule in ("search.secret-door", "search.room-trap", "trap.trigger"):
        world.loaded[rule] = [6] * 2000
    world.loaded["search.treasure-trap"] = [100] * 2000


# A capital is a secret door, and its small letter the floor behind it; each may as well be rock.
GRID = [
    "#########################",
    "#aaaa#####bbbbbbb###cccc#",
    "#aaaa#####b#####b###cccc#",
    "##A#######B#####B####C###",
    "#<...+............+.....#",
    "#....####+#G###.###..O..#",
    "#....###....###.###.....#",
    "##+#####....+...FfF.....#",
    "##.#####....#######+##D##",
    "##.######+#########.##dd#",
    "##..................##dd#",
    "#####E########+##########",
    "###eeeee####.....########",
    "###eeeee####....>########",
    "#########################",
]
ROOMS = (
    (1, 4, 4, 3),
    (8, 6, 4, 3),
    (19, 4, 5, 4),
    (12, 12, 5, 2),
    (1, 1, 4, 2),
    (20, 1, 4, 2),
    (3, 12, 5, 2),
)
MARKS = {square(x, y): mark for y, row in enumerate(GRID) for x, mark in enumerate(row)}
MONSTERS = ("goblin", "kobold", "skeleton", "wolf", "giant-rat", "bandit", "gremlin", "cave-bat", "zombie")
LOOT = (
    "iron-key",
    "healing-potion",
    "scroll-of-far-sight",
    "scroll-of-door-holding",
    "scroll-of-ice",
)
ROOM_TRAPS = ("pit", "dart-volley", "tripwire-bell", "deluge", "steel-jaw", "spore-cloud")
TREASURE_TRAPS = ("poison-needle", "shrieking-hinge", "numbing-gas")
STATES = ("shut", "shut", "shut", "stuck", "stuck", "locked", "barred", "portcullis")


def _marked(marks):
    return [at for at, mark in MARKS.items() if mark in marks]


def _depth(plain, secret):
    """`plain` chooses all that can be seen, and `secret` the rest. With no `secret` there are no secrets."""

    def group(rng):
        return Group(rng.choice(MONSTERS), "1d3")

    floor = plain.sample(_marked("."), len(_marked(".")))
    doors = [
        Door(at, plain.choice(STATES), key="iron-key", bar_side=at + plain.choice((-1, 1, -1000, 1000)))
        for at in _marked("+")
    ]
    chests = [
        Chest(floor.pop(), 30, tuple(plain.sample(LOOT, 2)), locked=index == 0, loose=index == 1)
        for index in range(4)
    ]
    lairs = [Lair(floor.pop(), (group(plain),)) for _ in range(2)]
    people = (Person(floor.pop(), "Ida", plain.choice(("captive", "rival", "hermit"))),)
    clues = tuple(Clue(at, "A draught.") for at in plain.sample(floor, 3))
    wandering, traps, letters = (group(plain), group(plain)), [], ""
    if secret:
        letters = "".join(secret.sample("abcdefg", 4))
        doors += [Door(at, secret.choice(STATES), secret=True) for at in _marked(letters.upper())]
        behind = secret.sample(_marked(letters), 3)
        lairs += [Lair(at, (group(secret),)) for at in behind[:2]]
        bare = secret.sample(floor, 6)
        label = f"It is marked {letters}."
        chests += [Chest(behind[2], 50, text=label)]
        chests += [Chest(at, 20, hidden=True, loose=at % 2 == 0, text=label) for at in bare[:3]]
        traps += [Trap(at, secret.choice(ROOM_TRAPS)) for at in bare[3:]]
        traps += [Trap(lid.at, secret.choice(TREASURE_TRAPS)) for lid in secret.sample([*doors, *chests], 4)]
    drawn = dict.fromkeys("abcdefgABCDEFG", "#") | dict.fromkeys(letters + letters.upper() + "+", ".")
    return DepthMap(
        "Twin",
        tuple(row.translate(str.maketrans(drawn)) for row in GRID),
        entrance=_marked("<")[0],
        rooms=tuple(Room((area,)) for area in ROOMS),
        doors=tuple(sorted(doors, key=lambda door: door.at)),
        traps=tuple(traps),
        chests=tuple(chests),
        clues=clues,
        lairs=tuple(sorted(lairs, key=lambda lair: lair.at)),
        people=people,
        wandering=wandering,
    )


def random_rules(rng):
    return {
        "wandering_chance": rng.choice((0, 1, 1, 3)),
        "wandering_every": rng.choice((1, 2, 2, 3)),
        "known_speed": rng.choice((1, 3, 3)),
        "monsters_avoid_traps": rng.random() < 0.7,
        "dog": rng.random() < 0.7,
    }


def twin_setup(seed, secrets):
    """Setups with one `seed` look alike. `secrets` is any number, and 0 gives a map with none."""
    plain = Random(seed)
    secret = Random(f"{seed}/{secrets}") if secrets else None
    dungeon = Dungeon("Twins", (_depth(plain, secret), _depth(plain, secret)))
    return prepare(str(seed), dungeon, level=plain.choice((1, 3, 6)), rules=random_rules(plain))


def generated_setup(seed):
    rng = Random(seed)
    return prepare(str(seed), level=rng.choice((1, 1, 3, 6, 10, 16)), rules=random_rules(rng))
