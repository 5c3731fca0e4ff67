"""Every command, and where it can be given. A planner sees only what the party knows."""

from collections.abc import Callable
from functools import partial

from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS
from crawler.rules.campaign import pacts, spiking
from crawler.rules.combat import flight, meeting, orders, parley
from crawler.rules.core import real_dice, typed_dice
from crawler.rules.core.arguments import Words
from crawler.rules.core.referee import Intent
from crawler.rules.doors import locks, opening, plans, shutting, spikes
from crawler.rules.features import using
from crawler.rules.finding import searching
from crawler.rules.house import all_out, battle_cry, love, weapon_mastery, wizard_points
from crawler.rules.house.dog import commands as dog
from crawler.rules.magic import choosing
from crawler.rules.moving import move_commands, stairs
from crawler.rules.party import captives, pack, people, perks
from crawler.rules.relics import using as relics
from crawler.rules.table import hand, improvising
from crawler.rules.time import light, rest
from crawler.rules.town import inn, market, readying, training

Planner = Callable[[Knowledge, Words], Intent]


def _talk_below(known: Knowledge, said: Words) -> Intent:
    if not said and not people.at_hand(known) and meeting.peaceful_near(known) is not None:
        return meeting.plan_hail(known, said)
    return people.plan_talk(known, said)


_ANYWHERE: dict[str, Planner] = {
    "die": typed_dice.plan_die,
    "reseed": typed_dice.plan_reseed,
    "referee": hand.plan_referee,
    "standing": orders.plan_standing,
    "cry": battle_cry.plan_cry,
    "shift": all_out.plan_shift,
    "dog": dog.plan_dog,
}
_AT_PEACE: dict[str, Planner] = {
    "equip": pack.plan_equip,
    "stow": pack.plan_stow,
    "march": pack.plan_march,
    "recruit": people.plan_recruit,
    "gift": people.plan_gift,
    "learn": training.plan_learn,
    "perk": perks.plan_perk,
    "ransom": captives.plan_ransom,
    "practise": weapon_mastery.plan_practise,
    "spend": wizard_points.plan_spend,
    "resist": love.plan_resist,
    "part": love.plan_part,
}
_BELOW: dict[str, Planner] = {
    **{direction: partial(move_commands.plan_walk, direction) for direction in DIRECTIONS},
    "step": move_commands.plan_step,
    "go": move_commands.plan_go,
    "open": opening.plan_open,
    "spike": spiking.plan_spike,
    "stairs": stairs.plan_stairs,
    "light": light.plan_light,
    "try": improvising.plan_try,
    "offer": pacts.plan_offer,
}
EXPLORING: dict[str, Planner] = {
    **_ANYWHERE,
    **_AT_PEACE,
    **_BELOW,
    "explore": move_commands.plan_explore,
    "wedge": opening.plan_wedge,
    "shut": shutting.plan_shut,
    "unspike": spikes.plan_unspike,
    "listen": using.plan_listen,
    "choose": using.plan_choose,
    **{name: plans.planner(name) for name in plans.PLANS},
    "search": searching.plan_search,
    "pick": locks.plan_pick,
    "rest": rest.plan_rest,
    "wait": rest.plan_wait,
    "talk": _talk_below,
    "fight": meeting.plan_provoke,
    "cast": choosing.plan_cast,
    "use": relics.or_else(choosing.plan_use),
    "drop": pack.plan_drop,
}
FIGHTING: dict[str, Planner] = {
    **_ANYWHERE,
    **_BELOW,
    "fight": orders.plan_fight,
    "wait": orders.plan_hold,
    "order": orders.plan_order,
    "target": orders.plan_target,
    "cast": partial(orders.plan_at_once, "cast"),
    "use": relics.or_else(partial(orders.plan_at_once, "use")),
    "tend": orders.plan_tend,
    "talk": parley.plan_talk,
    "bribe": parley.plan_bribe,
    "flee": flight.plan_flee,
}
IN_TOWN: dict[str, Planner] = {
    **_ANYWHERE,
    **_AT_PEACE,
    "stairs": stairs.plan_descend,
    "ready": readying.plan_ready,
    "buy": market.plan_buy,
    "use": relics.or_else(relics.only_below),
    "sell": market.plan_sell,
    "restock": market.plan_restock,
    "heal": inn.plan_heal,
    "sleep": inn.plan_sleep,
    "retire": inn.plan_retire,
    "train": training.plan_train,
    "talk": people.plan_talk,
    "dismiss": people.plan_dismiss,
}
VERBS = {*EXPLORING, *FIGHTING, *IN_TOWN}


def plan(known: Knowledge, command: Command) -> Intent:
    verb = command.verb
    if verb not in VERBS:
        raise Refused("There is no command “{word}”.", word=verb)
    if known.ending:
        raise Refused("The run is over.")
    planner = (FIGHTING if known.encounter else EXPLORING if known.depth else IN_TOWN).get(verb)
    if planner:
        return planner(known, (real_dice.split(command)[0] if command.has_real_dice else command).words)
    if known.encounter:
        raise Refused("Deal with the encounter first.")
    if verb in FIGHTING and verb not in EXPLORING:
        raise Refused("That is for a fight.")
    raise Refused("That is done in town.") if known.depth else Refused("That is done in the dungeon.")


def allowed(known: Knowledge, command: Command | str) -> bool:
    try:
        plan(known, Command.parse(command) if isinstance(command, str) else command)
    except Refused:
        return False
    return True
