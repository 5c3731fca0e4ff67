"""Which keeper a seed has, and how the party comes to hear of it."""

import pytest
from msgspec.structs import replace

from crawler import abilities
from crawler.content import loader
from crawler.content.keepers import keeper_of, keepers
from crawler.dungeons.generator import generate
from crawler.model.ability import Quality
from crawler.model.commands import Command
from crawler.model.dice import Stream
from crawler.model.events.keepers import KeeperLearned
from crawler.model.knowledge import FACTS
from crawler.model.record import clone
from crawler.model.setup import PRIZE, PRIZE_DEPTH
from crawler.parties.veterans import fitting_depth, seasoned
from crawler.rules import game
from crawler.rules.campaign import foreshadowing, terms
from crawler.rules.combat import meeting
from crawler.rules.core.referee import Referee
from crawler.rules.moving import stairs
from crawler.rules.preparing import prepare
from crawler.rules.seeing.charting import look
from crawler.rules.town import homecoming
from crawler.runs.playback import Playback
from crawler.text.narration import narrate
from tests.bot.playing import play
from tests.runs import goldens

CONTENT, NAMED = loader.content(), keepers().named
SEEDS = {keeper_of(CONTENT, f"s{n}"): f"s{n}" for n in range(80)}
SEED = SEEDS["old-noon"]
FIRST = Playback.open(goldens.FOLDER / "run-1.jsonl").setup  # from before there were keepers
OLDER = FIRST.content


def start(depth, seed=SEED, content=CONTENT):
    ref = Referee(game.begin(replace(prepare(seed, rules={"wandering_chance": 0}), content=content))[0])
    if depth > 1:
        stairs.enter(ref, depth)
    return ref


def visit_every_room(ref):
    for at in {room: at for at, room in ref.world.terrain.room_of.items()}.values():
        ref.known.at = at
        look(ref)
    return ref


def guards_of(depth_map):
    room_of = depth_map.terrain.room_of
    lamp = next(chest.at for chest in depth_map.chests if PRIZE in chest.items)
    return next(lair for lair in depth_map.lairs if room_of[lair.at] == room_of[lamp])


def learned(events):
    return [(event.fact, event.source) for event in events if isinstance(event, KeeperLearned)]


def test_seeds_draw_every_keeper_and_no_two_have_the_same_trick():
    tricks = [
        ability.id()
        for kind in NAMED
        for ability in abilities.abilities_of(CONTENT.monsters[kind])
        if Quality.HAS_A_TRICK in ability.qualities
    ]
    assert SEEDS.keys() == NAMED.keys() and len(set(tricks)) == len(tricks) == len(NAMED) >= 6


@pytest.mark.parametrize("kind", NAMED)
def test_the_keeper_lairs_by_the_lamp_and_cannot_be_bought_off(kind):
    groups = guards_of(generate(CONTENT, SEEDS[kind], PRIZE_DEPTH)).groups
    monsters = [CONTENT.monsters[group.monster] for group in groups]
    assert (groups[0].monster, groups[0].number) == (kind, "1") and tuple(NAMED[kind].facts) == FACTS
    assert not abilities.any_has(monsters, Quality.TALKS) and not abilities.any_has(monsters, Quality.BEAST)


def test_a_larger_party_meets_more_attendants_and_one_keeper():
    known = start(1).known
    known.party.order += known.party.order[:2]
    kinds = terms.in_proportion(known, ("old-noon", "gargoyle", "gargoyle"))
    assert kinds.count("old-noon") == 1 and kinds.count("gargoyle") > 2


@pytest.mark.parametrize("seed", SEEDS.values())
def test_rooms_tell_more_on_each_depth_and_all_by_the_fourth(seed):
    ref, kind, facts = start(1, seed), keeper_of(CONTENT, seed), []
    for depth in range(1, 5):
        if depth > 1:
            stairs.enter(ref, depth)
        visit_every_room(ref)
        facts.append((len(ref.known.keeper_notes), ref.known.keeper))
    assert facts == [(0, ""), (1, ""), (2, kind), (4, kind)]
    assert {fact: note.text for fact, note in ref.known.keeper_notes.items()} == NAMED[kind].facts
    assert all(note.text_id == f"keepers.{kind}.{fact}" for fact, note in ref.known.keeper_notes.items())


def test_an_omen_does_not_give_the_name_away():
    ref = visit_every_room(start(2))
    log = " ".join(entry.text for entry in narrate(ref.known, ref.events))
    assert NAMED["old-noon"].facts["omen"] in log and "Noon" not in log
    for kind, keeper in NAMED.items():
        name = CONTENT.monsters[kind].name.removeprefix("the ")
        assert name not in keeper.facts["omen"] and name in keeper.facts["name"]


def test_walls_cannot_be_read_in_the_dark():
    ref = start(1)
    ref.known.party.doused = True
    stairs.enter(ref, 4)
    assert not visit_every_room(ref).known.keeper_notes


def talk_to(role, depth):
    seed = next(
        seed
        for seed in map(str, range(100))
        if any(person.role == role for person in generate(CONTENT, seed, depth).people)
    )
    ref = start(depth, seed)
    ref.world.here.bands.clear()
    ref.known.at = next(person.at for person in ref.world.depth_map.people if person.role == role) - 1
    ref.known.at += 0 if ref.known.at in ref.world.terrain.floor else 2
    look(ref)
    ref.known.keeper_notes.clear()
    return [fact for fact, source in learned(game.play(ref.world, Command("talk"))) if source == "person"]


@pytest.mark.parametrize(
    ("role", "depth", "facts"),
    [("captive", 1, 0), ("captive", 2, 2), ("captive", 3, 4), ("hermit", 3, 1)],
)
def test_people_know_more_than_the_walls_and_a_captive_tells_it_all(role, depth, facts):
    assert talk_to(role, depth) == list(FACTS[:facts])


def test_the_tavern_tells_only_what_was_missed_above():
    ref = start(1)
    ref.known.deepest = 4
    homecoming.fill_the_tavern(ref)
    homecoming.fill_the_tavern(ref)
    assert learned(ref.events) == [("omen", "tavern"), ("name", "tavern")]


@pytest.mark.parametrize("level", range(6, 11))
def test_veterans_hear_of_the_keeper_before_they_go_down_to_it(level):
    world, events = game.begin(prepare(SEED, level=level))
    told = {4: 2, 5: 4, 6: 4}.get(fitting_depth(level), 0)
    assert learned(events) == [(fact, "tavern") for fact in FACTS[:told]]
    assert world.known.keeper == ("old-noon" if told else "")


def test_meeting_the_keeper_shows_its_name_and_trick_but_not_the_counter():
    ref = start(PRIZE_DEPTH)
    ref.known.at = guards_of(ref.world.depth_map).at + 1
    ref.known.keeper_notes.clear()
    ref.events.clear()
    assert meeting.begin_next(ref)
    assert learned(ref.events) == [(fact, "meeting") for fact in foreshadowing.SEEN_AT_A_MEETING]
    assert ref.known.keeper == "old-noon" and "counter" not in ref.known.keeper_notes


def test_a_run_with_older_content_has_plain_guards_and_hears_of_no_keeper():
    ref = visit_every_room(start(PRIZE_DEPTH, content=OLDER))
    assert guards_of(ref.world.depth_map).groups in keepers().plain and not ref.known.keeper_notes
    assert all(group.monster in OLDER.monsters for groups in keepers().plain for group in groups)


def test_a_run_with_older_content_can_be_won():
    def played(seed):
        company = seasoned(OLDER, FIRST.options, Stream(seed, "veterans"), clone(FIRST.company), 16)
        world = game.begin(replace(FIRST, seed=seed, company=company, dungeon=None, depth=PRIZE_DEPTH))[0]
        play(world, turns=3000)
        return world.known

    known = next(it for it in map(played, "abcdefgh") if it.ending.outcome != "wiped")
    assert known.ending.outcome == "won" and PRIZE in known.party.pack
