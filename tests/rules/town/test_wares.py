from msgspec.structs import replace

from crawler.content import loader
from crawler.rules.town import market, wares
from crawler.runs.playback import Playback
from tests.rules.campaign.staging import Campaign, Generated
from tests.runs.goldens import FOLDER


def rich(seed="market", level=6):
    scene = Generated(seed, level=level)
    scene.known.party.gold = 10**6
    return scene


def test_a_visit_has_a_handful_of_goods_which_the_seed_decides():
    assert len(rich().known.wares) == wares.ARMS + wares.MAGIC
    assert rich().known.wares == rich().known.wares
    assert len({tuple(rich(seed).known.wares) for seed in "abcd"}) > 1


def test_they_run_out_and_staples_do_not():
    scene = rich()
    item, left = next(iter(scene.known.wares.items()))
    assert "only" in scene.refuses(f"buy {item} {left + 1}")
    assert scene.do(f"buy {item} {left}").pack[item] == left and item not in market.stock(scene.known)
    assert "none this visit" in scene.do(f"sell {item}", "sleep").refuses(f"buy {item}")
    assert market.stock(scene.do("buy spike 50").known)["spike"] is None


def test_each_visit_has_its_own():
    scene, seen = Campaign(), set()
    for _ in range(4):
        seen.add(tuple(scene.to_town().known.wares))
        scene.do("stairs")
    assert len(seen) > 1


def test_the_best_things_are_only_below():
    items = loader.content().items
    assert not any(
        it.sold and (it.family or it.armour_class or it.kind in ("charm", "relic")) for it in items.values()
    )
    assert "Nobody" in rich().refuses("buy moonsilver-sabre")
    assert "Nobody" in rich().refuses("buy war-drum")


def test_a_run_of_the_first_release_keeps_its_market():
    scene = Generated()
    scene.start(replace(Playback.open(FOLDER / "run-1.jsonl").world.setup, in_town=True))
    scene.known.party.gold = 10**6
    assert not scene.known.wares and set(market.stock(scene.known).values()) == {None}
    assert scene.do("buy moonsilver-sabre 3", "buy ear-trumpet").pack["moonsilver-sabre"] == 3
