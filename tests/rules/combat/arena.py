"""Scenes for fights, with heroes, monsters and magic of their own, so that no tuning moves a test."""

from msgspec.structs import replace

from crawler.content import loader
from crawler.model.content import SCORES, Content, Item, Monster, Spell, TrapKind
from crawler.model.creatures import DOG, Dog, Hero, Trick
from crawler.model.events.bands import BandMustered
from crawler.model.events.fights import EncounterEnded, Struck
from crawler.model.options import Options
from crawler.model.party import Company
from crawler.model.setup import Setup
from crawler.rules import game
from crawler.rules.core.referee import Referee
from crawler.rules.monsters.arrivals import muster
from tests.scenes import Scene, small_map

ITEMS = {
    "blade": Item("blade", kind="weapon", strength=5, price=10, sold=True),
    "great-blade": Item("great blade", kind="weapon", strength=7, edge=1, two_handed=True),
    "pike": Item("pike", kind="weapon", strength=5, reach=True),
    "bow": Item("bow", kind="missile", strength=4, range=60, two_handed=True),
    "mail": Item("mail", kind="armour", defence=4),
    "buckler": Item("buckler", kind="shield", defence=1),
}


def hero(calling="warrior", level=1, hp=20, **fields):
    """Every score is 11, with no bonus, unless it is given. The hero holds a blade and wears nothing."""
    scores = {score: fields.pop(score, 11) for score in SCORES}
    sex = fields.pop("sex", "male")
    sheet = {
        "name": calling.title(), "race": "human", "alignment": "neutral", "hand": "right",
        "drawn_to": "male" if sex == "female" else "female", "gear": {"weapon": "blade"}, "max_hp": hp,
    }  # fmt: skip
    return Hero(id="", hp=hp, calling=calling, level=level, sex=sex, scores=scores, **sheet | fields)


def wizard(*spells, level=1, **fields):
    return hero(
        "wizard", level, **{"intelligence": 17, "mags": 20, "max_mags": 20} | fields, spells=[*spells]
    )


def dog(*tricks, obedience=50, **fields):
    sheet = {"hp": 12, "max_hp": 12, "name": "Rex", "breed": "hunting", "master": "h1"} | fields
    return Dog(id=DOG, tricks={trick: Trick(obedience) for trick in tricks}, **sheet)


def monster(*abilities, **fields):
    numbers = {"vitality": 1, "attack": 3, "defence": 2, "xp": 100, "morale": 12} | fields
    return Monster("brute", "brutes", "b", abilities=abilities, **numbers)


def spell(effect, **fields):
    return Spell("charm", effect, **{"caster": "wizard", "mags": 2} | fields)


class Arena(Scene):
    """A party of one warrior unless it is given, and a lair of `number` brutes wherever the grid has an M."""

    def __init__(
        self, grid="#<.#", foe=None, heroes=None, *, number=1, foe_hp=20, extra="", dog=None, pack=None,
        gold=100, spells=None, items=None, seed="arena", rules=None, **options,
    ):  # fmt: skip
        own = Content(
            monsters={"brute": foe or monster("fierce")},
            items=ITEMS | (items or {}),
            spells=spells or {},
            traps={"pit": TrapKind("pit", "room", "5")},
        )
        rows = grid.split()
        for y, row in enumerate(rows):
            if "M" in row:
                extra += f"\n[[lair]]\nat = [{row.index('M')}, {y}]\nmonsters = '{number} brute'\n"
        stand_in = (
            "[lore.monsters.brute]\nname='b'\nplural='b'\nglyph='b'\nvitality=1\nattack=1\ndefence=1\nxp=1"
        )
        dungeon = small_map("\n".join(rows).replace("M", "."), f"{extra}\n{stand_in}")
        heroes = [replace(one, id=f"h{place}") for place, one in enumerate(heroes or [hero()], 1)]
        company = Company(heroes, dog, {"torch": 20} | (pack or {}), gold)
        options = Options().changed({"wandering_chance": 0} | options | (rules or {}))
        self.setup = Setup(seed, options, company, loader.content().extended(own), dungeon)
        self.world, self.events = game.begin(self.setup)
        self.known, self.foe_hp = self.world.known, foe_hp

    def meet(self, command="wait", surprise=(6,), reaction=()):
        """Let the encounter begin, with every monster at `foe_hp`."""
        for band in self.world.here.bands.values() if self.foe_hp else ():
            foes = muster(self.referee(), band)
            BandMustered(band.id, [replace(foe, hp=self.foe_hp, max_hp=self.foe_hp) for foe in foes]).apply(
                self.world
            )
        if surprise:
            self.load("encounter.surprise", *surprise)
        if reaction:
            self.load("encounter.reaction", *reaction)
        return self.do(command)

    def round(self, command="fight", first="party", attack=(), defence=()):
        """One round. Attack dice not given are 1s and defence dice 5s, so that only the given blows land."""
        self.world.loaded["combat.initiative"] = {"party": [6, 1], "foes": [1, 6], "both": [3, 3]}[first]
        self.world.loaded["combat.attack"] = [*attack, *[1] * 40]
        self.world.loaded["combat.defence"] = [*defence, *[5] * 40]
        return self.do(command)

    def referee(self):
        return Referee(self.world)

    @property
    def foes(self):
        return self.known.encounter.foes

    @property
    def endings(self):
        return [(end.outcome, end.overcome) for end in self.of(EncounterEnded)]

    def blows(self, who=""):
        return [blow for blow in self.of(Struck) if blow.who.startswith(who)]

    def mods(self, roll_rule, rule, who="h1"):
        """What a rule added to each of someone's rolls."""
        rolls = [roll for roll in self.rolls(roll_rule) if roll.who.startswith(who)]
        return [sum(amount for name, amount in roll.terms if name == rule) for roll in rolls]


def melee(foe=None, heroes=None, **more):
    """A fight at arm's length, in a corridor, about to begin."""
    return Arena("#<M#", foe, heroes, **more).meet()


def town(heroes=None, **more):
    return Arena("#<.#", None, heroes, **more).do("stairs")
