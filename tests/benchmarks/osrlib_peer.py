"""The peer for engine speed: osrlib exploring and fighting, in game turns per CPU second.

Needs Python 3.14 and `pip install osrlib` (written against 4.3.0). A bot plays first; only
re-running its recorded commands is timed, which is the work that `crawler verify` does.
Prints one JSON object. Compare only figures taken in the same run.
"""

import json
import random
from collections import Counter
from importlib.metadata import version
from time import process_time

from osrlib.core.events import Visibility
from osrlib.core.rng import RngStreams
from osrlib.core.ruleset import Ruleset
from osrlib.crawl import commands as cmd
from osrlib.crawl.adventure import Adventure, TownSpec
from osrlib.crawl.dungeon import (
    Direction,
    DungeonSpec,
    EdgeKind,
    WanderingRow,
    WanderingSpec,
    WanderingTable,
    edge_ref,
    step,
)
from osrlib.crawl.generation import LayoutSettings, generate_level
from osrlib.crawl.party import Party
from osrlib.crawl.party_generation import generate_party
from osrlib.crawl.session import GameSession
from osrlib.data import load_encounter_tables
from osrlib.persistence import save_game

FOES = ("Goblin", "Kobold", "Orc", "Skeleton")  # no poison, so one party lasts the whole run


def new_session(seed):
    streams, rules = RngStreams(master_seed=seed), Ruleset()
    rows = [row for row in load_encounter_tables().for_level(1).rows if row.name in FOES]
    table = WanderingTable(
        id="bench",
        label="bench",
        min_level=1,
        dice="1d4",
        rows=tuple(
            WanderingRow(roll=n, name=row.name, entry=row.entry, count_dice=row.count_dice)
            for n, row in enumerate(rows, 1)
        ),
    )
    level = generate_level(LayoutSettings(), stream=streams.get("layout")).level
    level = level.model_copy(update={"wandering": WanderingSpec(table=table)})
    adventure = Adventure(
        name="Bench", town=TownSpec(name="Town"), dungeons=(DungeonSpec(id="d", levels=(level,)),)
    )
    party = generate_party(6, 9, ruleset=rules, stream=streams.get("party"))
    for member in party.members:
        member.character.max_hp = 60
        member.character.current_hp = 60  # nobody dies, so the work per command stays comparable
    return GameSession.new(
        Party(members=[m.character for m in party.members]), adventure, seed=seed, ruleset=rules
    )


class Bot:
    """Walks to the least-visited neighbour, works doors, searches, rests hourly, fights everything."""

    def __init__(self, seed):
        self.session, self.dice = new_session(seed), random.Random(seed)
        self.level = self.session.adventure.dungeon("d").level(1)
        self.visits, self.codes = Counter(), Counter()

    def do(self, command):
        result = self.session.execute(command)
        self.codes.update(event.code for event in result.events)
        return result.accepted

    def play(self, count):
        self.do(cmd.EnterDungeon(dungeon_id="d"))
        self.do(cmd.GrantItem(character_id=self.session.party.members[0].id, item_id="tinder_box"))
        while len(self.session.command_log) < count:
            for member in self.session.party.living_members():
                if member.current_hp * 4 < member.max_hp * 3:
                    self.do(cmd.HealMember(character_id=member.id, amount=member.max_hp))
            ways = {"exploring": self.explore, "encounter": self.engage, "battle": self.fight}
            ways[self.session.mode.value]()
        return list(self.session.command_log)[:count]

    def engage(self):
        self.do(cmd.EngageBattle()) or self.do(cmd.Wait())

    def fight(self):
        view = self.session.view(Visibility.PLAYER).encounter
        group = next(g for g in view.groups if g.count and not g.fled)

        def order(who):
            if who in group.front_rank:
                return cmd.BattleDeclaration(character_id=who, action="attack", target_group_id=group.id)
            if not group.front_rank:
                return cmd.BattleDeclaration(
                    character_id=who, action="move", move="close", target_group_id=group.id
                )
            return cmd.BattleDeclaration(character_id=who, action="hold")

        if not self.do(cmd.ResolveBattleRound(declarations=tuple(map(order, view.declarers)))):
            self.codes["bot.round_refused"] += 1
            holds = (cmd.BattleDeclaration(character_id=who, action="hold") for who in view.declarers)
            assert self.do(cmd.ResolveBattleRound(declarations=tuple(holds)))

    def explore(self):
        session = self.session
        members = session.party.living_members()
        if not session.party_light()[0]:
            light = cmd.LightSource(character_id=members[0].id, item_id="torch", until_lit=True)
            return self.do(light) or self.do(
                cmd.GrantItem(character_id=members[0].id, item_id="torch", quantity=6)
            )
        if session.turns_since_rest >= 5:
            return self.do(cmd.Rest(kind="turn"))
        who = self.dice.choice(members).id
        if self.dice.random() < 0.08:
            return self.do(
                cmd.Search(character_id=who, kind=self.dice.choice(("secret_doors", "room_traps")))
            )
        here = session.dungeon_state.location.position
        ways = [d for d in Direction if self.level.edge(here, d).kind is not EdgeKind.WALL]
        way = min(ways, key=lambda d: (self.visits[step(here, d)], self.dice.random()))
        self.visits[step(here, way)] += 1
        if self.level.edge(here, way).kind is EdgeKind.DOOR:
            self.open_door(here, way, who)
        return session.mode.value == "exploring" and self.do(cmd.MoveParty(direction=way))

    def open_door(self, here, way, who):
        def is_open():
            state = self.session.dungeon_state.doors.get(edge_ref("d", 1, here, way))
            return state is not None and state.open

        self.do(cmd.ListenAtDoor(direction=way, character_id=who))
        self.do(cmd.OpenDoor(direction=way))
        for member in self.session.party.living_members():
            if is_open():
                return
            self.do(cmd.ForceDoor(direction=way, character_id=member.id))
            self.do(cmd.PickLock(direction=way, character_id=member.id))


def main():
    commands = Bot(seed=1).play(3_000)
    session = new_session(seed=1)
    start = process_time()
    for command in commands:
        assert session.execute(command).accepted
    seconds = process_time() - start
    turns = session.clock.rounds // 60
    saved = json.dumps(save_game(session), separators=(",", ":"))
    print(
        json.dumps(
            {
                "osrlib": version("osrlib"),
                "turns": turns,
                "turns_per_s": round(turns / seconds),
                "save_bytes_per_turn": len(saved) // turns,
            }
        )
    )


if __name__ == "__main__":
    main()
