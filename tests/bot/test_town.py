from crawler.bot.player import Bot
from crawler.model.party import FOOD, TORCH, Love
from crawler.parties.advancement import dog_xp_for
from tests.bot.playing import play, verbs
from tests.scenes import Scene

UNEXPLORED = "##########\n#<.+....>#\n##########"


def visit(scene):
    return play(scene.do("stairs up").world, until=lambda known: known.depth)[0]


def test_it_turns_back_when_badly_hurt_or_short_of_light():
    hurt, dark = Scene(UNEXPLORED), Scene(UNEXPLORED)
    hurt.known.party.pack.pop("healing-potion")
    hurt.hero("h2").mags, hurt.hero("h4").hp = 0, 1
    dark.known.party.pack.pop(TORCH)
    assert [str(Bot().choose(scene.known)) for scene in (hurt, dark)] == ["go out"] * 2


def test_a_haul_that_is_worth_a_level_is_taken_to_town():
    scene = Scene(UNEXPLORED)
    scene.known.party.pack["jewelled-mask"] = 1
    play(scene.world, until=lambda known: known.depth and known.banked)
    assert all(hero.level > 1 and not hero.new_spells for hero in scene.known.heroes)


def test_it_goes_back_down_whole_and_stocked():
    scene = Scene(UNEXPLORED)
    party = scene.known.party
    party.gold, party.pack[FOOD], party.pack["mace"] = 200, 1, 1
    scene.hero("h1").hp, scene.hero("h4").mags = 1, 0
    assert {"restock", "heal", "sleep"} <= set(verbs(visit(scene)))
    assert all((hero.hp, hero.mags) == (hero.max_hp, hero.max_mags) for hero in scene.known.heroes)
    assert party.pack[FOOD] > 1
    assert "mace" not in party.pack


def test_a_penniless_party_sleeps_its_wounds_off_and_goes_on():
    scene = Scene(UNEXPLORED)
    scene.known.party.gold, scene.known.party.pack, scene.hero("h1").hp = 0, {}, 1
    visit(scene)
    play(scene.world)
    assert scene.known.ending.outcome == "won"


def test_it_replaces_a_lost_hero_with_one_of_the_same_class():
    scene = Scene(UNEXPLORED)
    scene.known.party.order.remove("h3")
    scene.known.party.gold, scene.hero("h3").role = 200, "dead"
    visit(scene)
    assert sorted(hero.calling for hero in scene.known.heroes) == ["ranger", "thief", "warrior", "wizard"]


def test_it_trains_and_drills_the_dog():
    scene = Scene(UNEXPLORED, dog=True)
    scene.known.party.gold, scene.known.party.dog.xp, scene.hero("h4").mags = 100, dog_xp_for(2), 0
    commands = visit(scene)
    assert scene.known.party.dog.level == 2
    assert any(command.startswith("dog drill") for command in commands)


def test_it_resists_a_love_that_can_come_to_nothing():
    scene = Scene(UNEXPLORED)
    scene.known.loves.append(Love("h1", "h2", since=1, danger=0))
    assert "resist h1 h2" in visit(scene)


def test_it_sends_a_posy_where_there_is_hope():
    scene = Scene(UNEXPLORED)
    scene.known.party.gold, scene.hero("h2").race = 5000, "human"
    scene.known.loves.append(Love("h4", "h2", since=1, danger=0))
    assert visit(scene).count("gift h4 h2") == 1


def test_a_wizard_spends_points():
    scene = Scene(UNEXPLORED, level=6)
    before = scene.hero("h4").points
    visit(scene)
    assert scene.hero("h4").points < 10 < before
