"""The log on the screen: a happening to a row, routine folded, and a fight that is past in one line."""

from crawler.model.events import exploring, fights, heroes, time
from crawler.runs.lines import Line
from crawler.text.narration import Entry
from crawler.ui.menus.history import Pages
from crawler.ui.paint.log_pane import LogPane
from crawler.ui.paint.log_rows import newest
from crawler.ui.paint.rows import text_of
from tests.scenes import Scene

KNOWN = Scene("####\n#<.#\n####").known


def turn(number, *events):
    return Line(number, "wait", [time.TurnBegan(), *events, time.TurnStep(4)])


def walk(number, *events):
    return turn(number, exploring.Walked([1002]), exploring.Stopped("rate", 90), *events)


def round_(number, *events):
    return Line(1, "fight", [fights.RoundBegan(number), *events])


def shown(lines, most=8, swift=False):
    rows = LogPane().log(KNOWN, lines, 80, most, most, swift)
    return [text for it in rows if (text := text_of(it.row).strip())]


FIGHT = [
    turn(
        1,
        fights.EncounterBegan(1, 0, ("goblin", "goblin"), 20),
        fights.RoundBegan(1),
        fights.Struck("goblin#1", "h1", 2),
    ),
    round_(
        2, fights.Struck("h1", "goblin#1", 9), fights.Slain("goblin#1"), fights.Struck("goblin#2", "h2", 3)
    ),
    round_(
        3,
        fights.Struck("h2", "goblin#2", 9),
        fights.Slain("goblin#2"),
        fights.EncounterEnded("won"),
        heroes.XpGained(("h1", "h2"), 5),
    ),
]
WON = ["1│! 2 goblins, 20 ft away!", "·3│+ You win in 3 rounds and lose 5 hit points. You each gain 5 XP."]


def test_a_homecoming_keeps_its_gold_and_xp_over_the_towns_talk():
    haul = Entry("This trip has brought in 901 gold. You each gain 450 XP.", "good", "xp.award")
    talk = [Entry(f"Rumour {n}: {'word ' * 12}", "story", "faction.holders") for n in range(4)]
    wares = Entry(f"The market has {'wares ' * 20}", "plain", "town.market")
    rows = [text_of(it.row) for it in newest(turn(9), [haul, wares, *talk], 80, 3)]
    assert len(rows) == 3 and haul.text in rows[0]


def test_each_happening_has_a_row_and_news_has_a_sign():
    assert shown(FIGHT[:2])[-2:] == ["·2│+ Gorm kills goblin 1!", "│− Goblin 2 hits Vesna for 3."]


def test_a_long_walk_is_one_line_under_the_last_news():
    lines = [walk(1, exploring.ChestSeen(1004)), *map(walk, range(2, 21))]
    assert shown(lines) == ["1│  There is a chest.", "20│  You walk 1710 ft in 19 turns."]
    assert [text_of(said.row) for said in Pages(KNOWN, lines, False).after((0, 9))] == [
        "You walk 1710 ft in 19 turns."
    ]


def test_other_routine_is_counted():
    assert shown([turn(n, time.Waited()) for n in (1, 2, 3)]) == ["3│  You wait. Ten minutes pass. ×3"]


def test_a_fight_folds_once_it_is_past_or_if_it_took_one_key():
    assert "·3│+ Vesna kills goblin 2!" in shown(FIGHT)
    assert shown(FIGHT, swift=True) == WON
    assert shown([*FIGHT, walk(2)]) == [*WON, "2│  You walk 90 ft."]


def test_the_whole_log_keeps_every_blow():
    said = [text_of(it.row) for it in Pages(KNOWN, [*FIGHT, walk(2)], False).after((0, -1))]
    assert "Goblin 2 hits Vesna for 3." in said


def test_a_death_outlasts_its_fight():
    lines = [FIGHT[0], round_(2, fights.HeroDied("h4", "goblin")), FIGHT[2]]
    assert any("Radim is dead." in row for row in shown(lines, swift=True))


def test_a_crowded_round_gives_up_its_blows_before_its_dangers():
    blows = [fights.Struck(f"hobgoblin-archer#{n}", f"h{n}", n) for n in (2, 3, 4)]
    ours = [fights.Struck(f"h{n}", f"hobgoblin-archer#{n}", n) for n in (2, 3, 4)]
    rows = shown([round_(1, fights.Afflicted("h1", "dying"), *blows, *ours)], most=2)
    assert len(rows) == 2 and rows[0].startswith("▲│! Gorm is dying!") and "Vesna hits" not in "".join(rows)
