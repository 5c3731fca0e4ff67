"""A scene for every relic: what it gives, and what it costs."""

from crawler.content import relics
from crawler.model.chart import KnownDoor
from crawler.model.depth_map import DOWN
from crawler.model.events.bands import BandAppeared
from crawler.model.events.campaign import Ambushed
from crawler.model.events.exploring import Found
from crawler.model.squares import square
from crawler.rules.core import chances
from tests.rules.campaign.staging import Campaign, Generated, depth
from tests.rules.combat.arena import dog, hero, monster, spell, wizard
from tests.rules.relics.holding import BEHIND_A_DOOR, Holding, fighting

WANDER = "wandering = ['1 brute']"
LONG = "#<" + "." * 14 + "#"
SECRET = "###### #<.S.# ######"
WITH_A_BOW = {"weapon": "blade", "missile": "bow"}


def test_every_relic_has_a_scene():
    scenes = [name for name in globals() if name.startswith("test_")]
    assert len(relics.every()) >= 42
    assert [id for id in relics.every() if not any(id.replace("-", "_") in name for name in scenes)] == []


def with_the_lamp(relic):
    scene = Campaign(depth("<" + "." * 30 + "+...", lamp=(35, 1))).toughen().walk_to(34)
    scene.pack[relic] = 1
    return scene.do("open 35 1")


def test_corpse_candle_shows_the_dead_for_a_turn_of_light():
    living, dead = (
        Holding("corpse-candle", BEHIND_A_DOOR, monster(it)).do("wait") for it in ("fierce", "undead")
    )
    assert not living.acted and not living.known.chart.bands
    assert dead.acted and dead.known.chart.bands and dead.bands[0].heard
    assert dead.known.party.light_left == living.known.party.light_left - 1
    assert not dead.do("wait").acted
    assert fighting("corpse-candle", monster("undead", "fierce")).attack() == dead["attack"]
    assert fighting("corpse-candle").attack() == 0


def test_tallow_knife_makes_a_torch_of_blood_and_kills_nobody():
    scene = Holding("tallow-knife", heroes=[hero(hp=100)])
    torches = scene.pack["torch"]
    assert scene.use().acted and scene.pack["torch"] == torches + 1
    assert (scene.hero("h1").hp, scene.hero("h1").fatigue) == (100 - scene["blood"], scene["fatigue"])
    scene.hero("h1").hp = scene["blood"]
    assert "survive" in scene.refuses("use tallow-knife")


def test_sun_shard_burns_a_torch_to_stun_those_who_fail_a_save():
    scene = fighting("sun-shard", number=2).load("save", 1, 10)
    torches = scene.pack["torch"]
    assert scene.round("use sun-shard").acted and scene.pack["torch"] == torches - 1
    assert ["held" in foe.conditions for foe in scene.foes] == [True, False]
    assert scene.blows("h1")
    del scene.pack["torch"]
    assert scene.refuses("use sun-shard")


def test_bat_hood_helps_only_in_the_dark():
    scene = fighting("bat-hood")
    assert (scene.attack(), scene.defence()) == (0, 0)
    assert scene.round("light off").acted
    assert (scene.attack(), scene.defence()) == (scene["attack"], scene["defence"])
    assert scene.round().mods("combat.attack", "light.burn") == [-2]


def test_last_ember_helps_once_the_light_is_low():
    scene = fighting("last-ember")
    assert scene.attack() == 0
    del scene.pack["torch"]
    assert scene.round().acted and scene.added("combat.attack") == scene["attack"]
    assert not scene.round().acted  # it is told once in a fight


def test_screaming_spike_hurts_what_tries_the_door():
    scene = Holding("screaming-spike", "####### #<.+..# #######", monster(vitality=9), pack={"spike": 1})
    scene.do("spike").send(5, 1).load("monster.vitality", *[8] * 9).do("wait")
    assert scene.acted and scene.bands[0].foes[0].hp < 72


def test_screaming_spike_sets_back_the_follower():
    def behind(relic):
        return with_the_lamp(relic).walk_to(31).do("spike shut").known.pursuit.turns

    assert behind("screaming-spike") == behind("posy") + relics.number("screaming-spike", "turns")


def test_brimstone_bellows_weaken_a_lair_and_warn_it():
    scene = Holding("brimstone-bellows", BEHIND_A_DOOR, monster(vitality=20))
    assert scene.load("monster.vitality", *[5] * 20).use().acted
    assert scene.bands[0].foes[0].hp == 100 - scene["harm"] and scene.bands[0].alert


def test_finger_bone_opens_a_lock_that_is_known_for_blood():
    scene = Holding("finger-bone", "###### #<.L.# ######", heroes=[hero(hp=100)])
    assert "nothing" in scene.refuses("use finger-bone")
    turn = scene.do("open").known.turn
    assert scene.use().acted and scene.known.turn == turn
    assert scene.hero("h1").hp == 100 - scene["blood"]
    assert scene.do("open").door(3, 1).open


def test_warding_chalk_locks_a_door_in_no_time():
    scene = Holding("warding-chalk", "####### #<.+..# #######").use()
    assert scene.acted and scene.known.turn == 0 and scene.door(3, 1).sealed
    assert not scene.send(5, 1).do("wait").known.encounter


def test_threshold_stone_favours_narrow_places():
    narrow = fighting("threshold-stone")
    room = Holding("threshold-stone", "##### #<M.# #...# #####").meet()
    assert (narrow.defence(), room.defence()) == (narrow["defence"], -room["exposed"])
    assert narrow.round().acted and room.round().acted


def test_drowned_conch_hears_more_and_is_surprised_more():
    scene = Holding("drowned-conch", BEHIND_A_DOOR).do("listen")
    assert scene.acted and scene.added("door.listen") == scene["listen"]
    assert fighting("drowned-conch").added("encounter.surprise") == scene["surprise"]


def test_stranglers_cord_rewards_an_ambush():
    scene = fighting("stranglers-cord")
    assert scene.attack() == 0
    Ambushed().apply(scene.world)
    assert scene.round().acted and scene.added("combat.attack") == scene["attack"]


def test_poppy_flute_lulls_half_of_what_was_heard():
    scene = Holding("poppy-flute", BEHIND_A_DOOR, number=4, foe_hp=0)
    assert "nothing" in scene.refuses("use poppy-flute")
    assert scene.load("door.listen", 1).do("listen").use().acted
    scene.meet("open")
    assert ["asleep" in foe.conditions for foe in scene.foes] == [True, False, True, False]


def test_moth_feeler_senses_the_silent_in_no_time():
    scene = Holding("moth-feeler", BEHIND_A_DOOR, monster("silent")).use()
    assert scene.acted and scene.known.turn == 0 and scene.known.chart.bands and scene.bands[0].heard


def test_masons_hammer_finds_secrets_and_may_be_heard():
    scene = Holding("masons-hammer", SECRET, extra=WANDER).load("relic.masons-hammer", 1).use()
    assert scene.acted and [find.what for find in scene.of(Found)] == ["door"]
    assert scene.of(BandAppeared)
    assert not Holding("masons-hammer", SECRET, extra=WANDER).load("relic.masons-hammer", 6).use().bands


def test_magpie_eye_finds_more_and_takes_the_cheapest_valuable():
    scene = Holding("magpie-eye", SECRET, pack={"diamond": 1, "pewter-cup": 1})
    scene.load("search.secret-door", 1 + scene["search"]).do("search 2 1")
    assert scene.acted and scene.of(Found)
    assert "diamond" in scene.pack and "pewter-cup" not in scene.pack


def test_finders_cup_heals_at_a_find_only():
    for face, gain in ((6, 0), (1, relics.number("finders-cup", "share"))):
        scene = Holding("finders-cup", SECRET, heroes=[hero(hp=1, max_hp=100)])
        scene.load("search.secret-door", face).do("search 2 1")
        assert (scene.acted, scene.hero("h1").hp) == (bool(gain), 1 + gain)


def test_hazel_rod_strikes_out_false_clues_only():
    clues = "".join(f"[[clue]]\nat = [{x}, 1]\ntext = 'A draught.'\n" for x in (2, 4))
    scene = Holding("hazel-rod", "######## #<...S.# ########", extra=clues).do("wait")
    assert len(scene.known.chart.clues) == 2
    assert scene.acted and scene.known.chart.solved == {square(2, 1)}


def test_delvers_tally_counts_secret_doors_up_to_a_limit():
    scene = fighting("delvers-tally")
    assert scene.attack() == 0
    for doors, bonus in ((scene["doors"], scene["attack"]), (50, scene["most"])):
        scene.known.chart.doors |= {square(x, 9): KnownDoor(secret=True) for x in range(doors)}
        assert scene.attack() == bonus


def test_hop_pillow_gives_mags_only_to_the_drained():
    scene = Holding("hop-pillow", heroes=[wizard(mags=50, max_mags=100)])
    assert not scene.do("rest").acted
    scene.hero("h1").mags = 0
    assert scene.do("rest").acted and scene.hero("h1").mags == scene["share"]


def test_pilgrims_kettle_is_a_rest_that_burns_a_torch():
    scene = Holding("pilgrims-kettle", heroes=[hero(hp=1, max_hp=100, fatigue=9)]).do("wait")
    torches = scene.pack["torch"]
    assert scene.use().acted and scene.pack["torch"] == torches - 1
    assert (scene.hero("h1").hp, scene.hero("h1").fatigue, scene.known.party.active) == (
        1 + scene["share"],
        0,
        0,
    )


def test_hair_shirt_guards_the_weary_who_keep_their_penalty():
    scene = fighting("hair-shirt")
    assert scene.defence() == 0
    scene.known.party.active = 7
    assert scene.round().acted and scene.defence() == scene["defence"]
    assert scene.mods("combat.attack", "rest.due") == [-1]
    assert scene.round(attack=[6] * 5).hero("h1").fatigue == 1 + scene["fatigue"]


def test_matins_bell_lasts_a_short_while_after_a_rest():
    scene = Holding("matins-bell").do("rest", *["wait"] * relics.number("matins-bell", "turns"))
    assert scene.attack() == scene["attack"]
    assert scene.do("wait").attack() == 0


def test_hunting_horn_brings_the_next_wanderers_now():
    scene = Holding("hunting-horn", LONG, monster("fierce", speed=10), extra=WANDER, wandering_chance=1)
    assert scene.load("wandering.distance", 6, 6).load("monster.vitality", 8).use().acted
    (band,) = scene.bands
    assert band.heard and band.foes[0].hp < 8
    assert scene.load("wandering.check", 1).do("wait").acted and len(scene.bands) == 1
    assert scene.load("wandering.check", 1).do("wait", "wait").of(BandAppeared)


def test_beggars_bowl_buys_off_wanderers_while_there_is_gold():
    for gold, left in ((1000, 1000 - 10 * relics.number("beggars-bowl", "share")), (1, 1)):
        scene = Holding("beggars-bowl", LONG, extra=WANDER, wandering_chance=6, gold=gold)
        scene.load("wandering.distance", 4, 4).load("encounter.surprise", 6).do("wait", "wait")
        assert scene.of(BandAppeared) and scene.rolls("wandering.distance")
        assert (scene.known.party.gold, scene.acted, bool(scene.bands)) == (left, gold > 1, gold == 1)


def test_beggars_bowl_lets_come_those_that_the_horn_called():
    scene = Holding("beggars-bowl", LONG, extra=WANDER, pack={"hunting-horn": 1})
    scene.load("wandering.distance", 4, 4).do("use hunting-horn")
    assert scene.known.encounter and not scene.acted


def test_rendering_pot_makes_a_torch_of_wanderers_and_not_of_a_lair():
    assert not fighting("rendering-pot").round(attack=[6] * 5).acted
    scene = Holding("rendering-pot").send(2).meet()
    torches = scene.pack["torch"]
    assert scene.round(attack=[6] * 5).acted and scene.pack["torch"] == torches + 1


def test_brass_cockerel_warns_of_wanderers():
    scene = Holding("brass-cockerel", LONG, monster("fierce", speed=10)).send(14).do("wait")
    assert scene.acted and scene.bands[0].heard and scene.known.chart.bands
    assert Holding("brass-cockerel").send(2).meet().attack() == scene["attack"]
    assert fighting("brass-cockerel").attack() == 0


def test_envoys_mask_pleases_and_is_slow_to_the_first_blow():
    scene = Holding("envoys-mask", "#<M#", monster("talker")).meet(reaction=(2, 2))
    assert scene.acted and scene.added("encounter.reaction") == scene["reaction"]
    assert scene.round().added("combat.initiative") == -scene["initiative"]
    assert scene.round().added("combat.initiative") == 0


def test_false_olive_branch_rewards_talking_first():
    scene = Holding("false-olive-branch", "#<M#", monster("talker")).meet(reaction=(3, 4))
    assert scene.attack() == 0
    scene.load("encounter.reaction", 3, 4).do("talk")
    assert scene.round().acted and scene.added("combat.attack") == scene["attack"]


def test_truce_flag_ends_a_fight_after_blows_for_gold():
    scene = fighting("truce-flag", monster("talker", "fierce")).round().round("use truce-flag")
    assert scene.acted and scene.endings == [("peace", 0)] and scene.known.party.gold == 100 - scene["share"]
    assert "understand" in fighting("truce-flag").refuses("use truce-flag")
    assert "guard" in fighting("truce-flag", monster("talker", "fierce", "guardian")).refuses(
        "use truce-flag"
    )


def test_gorgon_head_routs_some_and_enrages_the_rest():
    scene = fighting("gorgon-head", monster("fierce", morale=11), number=3).load("save", 1, 10, 10)
    assert scene.round("use gorgon-head").acted and len(scene.known.encounter.present) == 2
    assert scene.attack("brute#2") == scene["rage"]
    assert "no good" in fighting("gorgon-head").refuses("use gorgon-head")


def test_wolf_pelt_is_for_the_wounded():
    scene = fighting("wolf-pelt", heroes=[hero(hp=5, max_hp=20), hero()])
    assert (scene.attack("h1"), scene.attack("h2")) == (scene["attack"], 0) and scene.round().acted


def test_war_drum_lasts_a_fight_and_is_heard():
    scene = Holding("war-drum", "#<M" + "." * 12 + "#", extra=WANDER).meet()
    assert scene.attack() == 0
    assert scene.use().acted and scene.attack() == scene["attack"] and scene.known.encounter.round == 0
    assert "already" in scene.refuses("use war-drum")
    assert scene.load("relic.war-drum", 1).round(attack=[6] * 5).of(BandAppeared) and scene.attack() == 0


def test_martyrs_chain_turns_blows_from_the_weak_to_the_strong():
    scene = fighting("martyrs-chain", heroes=[hero(hp=2, max_hp=20), hero()]).round()
    assert scene.acted and [blow.target for blow in scene.blows("brute")] == ["h2"]
    scene.hero("h1").hp = 15
    assert [blow.target for blow in scene.round().blows("brute")] == ["h1"]


def test_phoenix_feather_raises_the_fallen_once_for_torches():
    scene = fighting("phoenix-feather", monster("fierce", attack=50))
    torches = scene.pack["torch"]
    assert (
        scene.round().acted
        and scene.hero("h1").hp == 20
        and scene.pack["torch"] == torches - scene["torches"]
    )
    assert scene.round().known.ending
    assert fighting("phoenix-feather", monster("fierce", attack=50), pack={"torch": 2}).round().known.ending


def test_duellists_glove_wants_one_foe():
    one, crowd = fighting("duellists-glove"), fighting("duellists-glove", number=2)
    assert (one.attack(), crowd.attack()) == (one["attack"], -one["crowded"])
    assert one.round().acted and crowd.round().acted


def test_cracked_hourglass_gives_more_blows_for_fatigue():
    scene = fighting("cracked-hourglass").round("use cracked-hourglass")
    assert scene.acted and len(scene.blows("h1")) == 1 + scene["blows"]
    assert scene.hero("h1").fatigue == scene["fatigue"]
    assert scene.round("use cracked-hourglass", attack=[6] * 5).endings == [("won", 1)]


def test_bramble_crown_returns_wounds_but_never_kills():
    scene = fighting("bramble-crown", monster("fierce", attack=30), [hero(hp=99), hero()])
    assert (scene.defence("h1"), scene.defence("h2")) == (-scene["defence"], 0)
    assert scene.round().acted and scene.foes[0].hp == 1


def test_hawk_jess_helps_shots_from_afar():
    scene = Holding("hawk-jess", "#<..M#", monster("fierce", speed=0), [hero(gear=WITH_A_BOW)]).meet()
    assert scene.round("wait").acted and scene.added("combat.attack") == scene["attack"]
    assert fighting("hawk-jess", heroes=[hero(gear=WITH_A_BOW)]).attack(weapon="bow") == 0


def test_mourning_ring_makes_up_for_the_fallen():
    scene = fighting(
        "mourning-ring", heroes=[hero() for _ in range(relics.number("mourning-ring", "heroes"))]
    )
    assert scene.attack() == 0
    scene.hero("h2").hp = 0
    assert (scene.attack(), scene.defence()) == (scene["attack"], scene["defence"])


def test_dragon_purse_counts_only_treasure_not_yet_brought_up():
    scene = fighting("dragon-purse", gold=10**6)
    assert scene.defence() == 0
    for haul, bonus in ((scene["gold"], scene["defence"]), (10**6, scene["most"])):
        scene.known.party.haul = haul
        assert scene.defence() == bonus


def test_blood_quill_trades_hit_points_for_mags():
    scene = fighting("blood-quill", heroes=[wizard(hp=100, mags=0, max_mags=100)]).use()
    assert scene.acted and (scene.hero("h1").hp, scene.hero("h1").mags) == (
        100 - scene["blood"],
        scene["share"],
    )


def test_echo_shell_pays_for_the_first_dear_spell_of_a_fight():
    spells = {"small": spell("harm", mags=1), "big": spell("harm", mags=9)}
    scene = fighting("echo-shell", heroes=[wizard(*spells)], spells=spells)
    assert [scene.round(f"cast h1 {name}").hero("h1").mags for name in ("small", "big", "big")] == [
        19,
        19,
        10,
    ]


def test_bottomless_flask_saves_a_potion_in_a_fight_only():
    hurt = {"heroes": [hero(hp=1, max_hp=99)], "pack": {"healing-potion": 1}}
    scene = fighting("bottomless-flask", **hurt).round("use healing-potion")
    assert scene.acted and scene.pack["healing-potion"] == 1 and scene.hero("h1").hp > 1
    assert "healing-potion" not in Holding("bottomless-flask", **hurt).do("use healing-potion").pack


def test_storm_jar_turns_all_mags_into_damage():
    scene = fighting("storm-jar", heroes=[wizard(mags=100, max_mags=100)], number=2, foe_hp=100)
    assert scene.round("use storm-jar").acted and scene.hero("h1").mags == 0
    assert [foe.hp for foe in scene.foes] == [100 - scene["share"]] * 2


def test_bull_collar_helps_while_the_dog_attacks():
    scene = fighting("bull-collar", heroes=[hero("ranger")], dog=dog("attack"))
    assert scene.attack() == 0
    scene.load("dog.obey", 1).do("dog attack")
    assert (scene.attack(), scene.defence("dog")) == (
        scene["attack"],
        -scene["defence"],
    ) and scene.round().acted


def test_silver_whistle_shows_the_way_down_and_tires_the_dog():
    scene = Holding("silver-whistle", "#<" + "." * 20 + ">#", heroes=[hero("ranger")], dog=dog())
    assert not scene.known.chart.stairs(DOWN)
    assert scene.load("dog.obey", 90, 1).use().acted
    assert scene.known.chart.stairs(DOWN) and scene.known.party.dog.hp == 6
    assert "no dog" in Holding("silver-whistle").refuses("use silver-whistle")


def test_silver_whistle_is_a_command_that_the_dog_may_tire_of():
    scene = Holding("silver-whistle", "#<" + "." * 20 + ">#", heroes=[hero("ranger")], dog=dog())
    assert not scene.load("dog.obey", *[90] * 5).use().acted and not scene.known.chart.stairs(DOWN)
    assert "tired of that command" in scene.refuses("use silver-whistle")
    assert scene.do(*["wait"] * 4).load("dog.obey", 1).use().acted


def test_rescue_cask_needs_the_dog_to_be_free():
    for command, saved in (("dog standing off", True), ("dog attack", False)):
        scene = fighting("rescue-cask", monster("fierce", attack=50), [hero("ranger")], dog=dog("attack"))
        scene.load("dog.obey", 1).do(command).round(first="foes")
        assert (scene.acted, not scene.known.ending) == (saved, saved)


def test_chandlers_seal_goes_beyond_the_ration_once_a_visit():
    scene = Holding("chandlers-seal", gold=10_000, descents=6).do("stairs")
    torches = scene.pack["torch"]
    assert scene.use().acted and scene.pack["torch"] == torches + scene["torches"]
    assert scene.known.party.gold == 10_000 - 100 * scene["share"]
    assert "charge" in scene.refuses("use chandlers-seal")


def test_fences_token_sells_what_is_otherwise_only_found():
    scene = Generated(level=7)
    scene.pack["fences-token"], items = 1, scene.known.content.items
    added = scene.do("use fences-token").known.wares
    assert sum(not items[name].stock for name in added) == relics.number("fences-token", "goods")


def test_hearthstone_takes_the_party_home_for_its_dearest_valuable():
    scene = Holding("hearthstone", LONG, pack={"diamond": 1, "pewter-cup": 1}).do("east").use()
    assert scene.acted and not scene.known.depth and scene.known.banked == 20
    assert "carry" in with_the_lamp("hearthstone").refuses("use hearthstone")


def test_false_lamp_burns_torches_to_gain_turns():
    assert "following" in Holding("false-lamp").refuses("use false-lamp")
    scene = with_the_lamp("false-lamp")
    turns, torches = scene.known.pursuit.turns, scene.pack["torch"]
    assert scene.do("use false-lamp").known.pursuit.turns == turns + relics.number("false-lamp", "turns")
    assert scene.pack["torch"] == torches - relics.number("false-lamp", "torches")


def test_hare_sandals_are_quick_only_in_flight():
    assert chances.rate(Holding("hare-sandals").known) == chances.rate(Holding("posy").known)
    quick, slow = (chances.rate(with_the_lamp(it).known) for it in ("hare-sandals", "posy"))
    assert quick == slow + relics.number("hare-sandals", "feet")


def test_lampbearers_yoke_is_a_load_until_it_bears_the_lamp():
    scene = Holding("lampbearers-yoke")
    assert scene.attack() == 0 and chances.rate(scene.known) < chances.rate(Holding("posy").known)
    scene.known = with_the_lamp("lampbearers-yoke").known
    assert (scene.attack(weapon=""), scene.defence()) == (scene["attack"], scene["defence"])
