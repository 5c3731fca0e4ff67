"""Each house rule can be reached from the screen, and shows its price first."""

from tests.scenes import Scene
from tests.ui.sitting import playing
from tests.ui.test_playing import BRUTES, HALL, LAIR, commands


def test_cry_shift_and_guard_show_their_price_and_reach_the_overlay(tmp_path):
    tough = BRUTES.replace("vitality = 3", "vitality = 30")
    with playing(Scene(LAIR, tough, level=6).setup, tmp_path, (140, 70)) as sat:
        sat.press("right", "f", "O").choose("Gorm").choose("Battle cry")
        assert "−1 to defence" in sat.words
        assert "% to hit" in sat.words
        sat.choose("Shift points").press("right")
        assert "next defence or attack: −4" in sat.words
        sat.press("escape").choose("Vesna").choose("Coward's guard").press("f", "d")
        assert all(rule in sat.screen for rule in ("battle-cry", "all-out.shift", "all-out.guard"))


def test_they_can_be_standing_orders(tmp_path):
    with playing(Scene(HALL, level=6).setup, tmp_path) as sat:
        sat.press("O").choose("Gorm").choose("Battle cry").choose("Shift points").choose("Coward's guard")
        order = sat.known.people["h1"].standing
        assert (order.cry, order.shift, order.action) == (True, 1, "guard")


def test_a_wizard_sees_prices_and_caps_and_spends_points(tmp_path):
    with playing(Scene(HALL, level=6).setup, tmp_path) as sat:
        had = sat.known.people["h4"].points
        sat.press("c").choose("Radim").choose("spend points")
        assert "15 → 14 cap 8 5 pts" in sat.words
        sat.choose("Chance of failure")
        assert sat.known.people["h4"].points == had - 5


def test_the_sheet_shows_hand_and_mastery_and_training_is_chosen(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        sat.press("c").choose("Jitka")
        assert "left-handed" in sat.words
        assert "sabre +0 (0/2000)" in sat.words
        sat.press("w").choose("sabre").choose("dagger")
        assert sat.known.people["h3"].training == ["short-bow", "dagger"]


def test_the_dog_takes_commands_below_and_drill_in_town(tmp_path):
    with playing(Scene(HALL, dog=True).setup, tmp_path) as sat:
        sat.press("b").choose("quiet").press("escape", "t", "n").choose("Drill for a day: attack")
        assert commands(sat) == ["dog quiet", "stairs 1 1", "dog drill attack"]


def test_a_posy_can_start_a_love_that_shows_on_the_sheet(tmp_path):
    party = tmp_path / "party.toml"
    party.write_text(
        'hero = [{ name = "Ada", class = "thief", race = "human", sex = "female" },'
        ' { name = "Ben", class = "wizard", race = "human", sex = "male", scores = { charisma = 18 } }]'
    )
    with playing(Scene(HALL, party=str(party)).setup, tmp_path) as sat:
        sat.press("t", "b").choose("Supplies").choose("posy").press("escape", "escape", "c")
        sat.play.known.loves.clear()  # as if nobody had yet seen anybody today
        sat.play.known.love_rolls.clear()
        sat.play.controller.give("die love.save 1")
        sat.choose("Ben").press("m").choose("Give a posy: Ada").press("escape", "escape").choose("Ada")
        assert "♥ Ben" in sat.screen
