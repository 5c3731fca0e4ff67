"""Each harder table adds its hardship, and keeps those below it."""

from crawler.model.options import option_values
from crawler.rules.campaign import follower, ladder, ration, terms
from crawler.rules.ending import score_parts
from crawler.rules.party import people
from crawler.rules.preparing import chosen_options
from crawler.rules.town import training
from crawler.text.hardships import hardship
from tests.rules.campaign.staging import Campaign, depth
from tests.rules.party.test_scars import fall


def around(name, measure):
    """What is measured at the table below the hardship's, at its own, and at the hardest."""
    table = ladder.HARDSHIPS.index(name) + 1
    below, at, top = (measure(it) for it in (table - 1, table, len(ladder.HARDSHIPS)))
    assert at == top
    return below, at


def test_the_option_takes_every_table_and_each_has_words():
    assert list(option_values("table")) == list(range(len(ladder.HARDSHIPS) + 1))
    assert len({hardship(table) for table in option_values("table")}) == len(ladder.HARDSHIPS) + 1


def test_less_light_at_the_start_and_from_the_market():
    for table, less in ((0, 0), (1, ladder.LESS_LIGHT), (6, 2 * ladder.LESS_LIGHT)):
        scene = Campaign(table=table)
        assert scene.light == ration.TURNS - less
        scene.known.party.gold = 1000
        assert scene.to_town().do("restock", "stairs").light == ration.TURNS - less


def test_dearer_training_and_hirelings():
    def prices(table):
        known = Campaign(table=table).known
        return training.price(known, known.heroes[0]), people.hire_price(known, known.heroes[0])

    usual, dear = around("prices", prices)
    assert dear == tuple(ladder.DEARER * price for price in usual)


def test_more_wanderers():
    def come(table):
        scene = Campaign(depth("<" + "." * 30), table=table, wandering_every=1, wandering_chance=6)
        return len(scene.load("wandering.distance", 6, 6).do("wait").bands[0].kinds)

    assert around("wanderers", come) == (4, 4 + ladder.MORE_WANDERERS)


def test_a_quicker_snuffer():
    paces = around("snuffer", lambda table: follower.pace(Campaign(table=table).known))
    assert paces == (follower.A_TURN, follower.A_TURN + ladder.QUICKER)


def test_more_scars():
    assert around("scars", lambda table: len(fall(table=table).hero("h1").scars)) == (1, ladder.SCARS)


def test_sharper_claws():
    usual, sharp = around("claws", lambda table: Campaign(table=table).known.content.monsters["ogre"].edge)
    assert sharp == usual + ladder.SHARPER


def test_a_descent_fewer_unless_a_number_is_asked_for():
    descents = around("descent", lambda table: chosen_options(None, 1, {"table": table}).descents)
    assert descents == (terms.DESCENTS, terms.DESCENTS - 1)
    assert chosen_options(None, 1, {"table": 8, "descents": 3}).descents == 3


def test_only_a_win_scores_for_the_table():
    known = Campaign(table=3).known
    assert [score_parts(known, it)["table"] for it in ("won", "retired")] == [3 * ladder.A_TABLE, 0]
