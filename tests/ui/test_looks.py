"""Themes, NO_COLOR, plain ASCII, and the rows that everything is drawn with."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.color import Color, ColorType

from crawler.model.depth_map import FLOOR, ROCK, WATER
from crawler.ui.paint import tiles
from crawler.ui.paint.few_colours import nearest_of_256
from crawler.ui.paint.rows import cut, fit, text_of, width_of, wrap
from crawler.ui.paint.styles import Styles
from crawler.ui.paint.themes import STONE, THEMES, theme_for
from crawler.ui.settings import Settings
from tests.scenes import Scene
from tests.ui.sitting import playing
from tests.ui.test_playing import BRUTES, LAIR

TEXT_ROLES = ("text", "dim", "title", "key", "good", "bad", "danger", "story", "rule", "secret")


def contrast(one, other):
    """As the web accessibility guidelines define it: 3 is enough for signs, and 4.5 for text."""

    def luminance(colour):
        parts = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", THEMES)
def test_remembered_floor_and_all_text_are_readable(name):
    theme = THEMES[name]
    palette = tiles.palette(theme, "halls")
    mark, floor, _ = palette[FLOOR, tiles.REMEMBERED, 0][1]
    assert contrast(mark, floor) >= 3
    assert contrast(palette[ROCK, tiles.REMEMBERED, 2][1][1], floor) >= 1.3
    assert [role for role in TEXT_ROLES if contrast(getattr(theme, role), theme.paper) < 4.5] == []


def test_with_256_colours_torchlight_is_not_blood():
    theme = THEMES["dark"]
    floors = [tiles.palette(theme, "halls")[FLOOR, light, 0][1][1] for light in range(tiles.LEVELS + 1)]
    shown = [Color.parse(nearest_of_256(floor)).get_truecolor() for floor in floors]
    assert all(red - green <= 40 for red, green, _blue in shown)
    assert sum(shown[-1]) > sum(shown[0])


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("stone", STONE)
def test_with_16_colours_every_kind_of_ground_has_its_own(name, stone):
    theme = theme_for(name, "standard")
    styles, palette = Styles(theme), tiles.palette(theme, stone)

    def looks(mark, lights):
        shown = (styles[palette[mark, light, shade][1]] for light in lights for shade in range(3))
        return {(style.color.number, style.bgcolor.number) for style in shown}

    lit, remembered = range(tiles.LEVELS + 1), [tiles.REMEMBERED]
    kinds = {mark: [looks(mark, lit), looks(mark, remembered)] for mark in (ROCK, FLOOR, WATER)}
    every = [look for both in kinds.values() for kind in both for look in kind]
    assert len(set(every)) == len(every) >= 6
    assert all(ink != terrain and max(ink, terrain) < 16 for ink, terrain in every)
    walls, floors = ({terrain for kind in kinds[mark] for _, terrain in kind} for mark in (ROCK, FLOOR))
    assert len(walls) == 2 and not walls & floors


@pytest.mark.parametrize("name", THEMES)
def test_a_plain_xterm_is_sent_only_its_16_colours_and_nothing_unseen(name, tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("COLORTERM", raising=False)
    with playing(Scene(LAIR, BRUTES).setup, tmp_path, settings=Settings(theme=name)) as sat:
        for key in ("right", "d", "c"):
            styles = {segment.style for strip in sat.press(key).app.canvas.strips for segment in strip}
            assert {it.type for style in styles for it in (style.color, style.bgcolor)} == {
                ColorType.STANDARD
            }
            assert all(style.color != style.bgcolor for style in styles)


def test_no_color_sends_none(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with playing(Scene(LAIR, BRUTES).setup, tmp_path) as sat:
        sat.press("right", "d", "c")
        styles = {segment.style for strip in sat.app.canvas.strips for segment in strip}
        assert not any(style.color or style.bgcolor for style in styles)
        assert any(style.reverse for style in styles)


@pytest.mark.parametrize("keys", ["", "d", "c", "?", "?s", "O", "v"])
def test_plain_ascii_has_a_stand_in_for_every_sign(tmp_path, keys):
    with playing(Scene(LAIR, BRUTES).setup, tmp_path, settings=Settings(ascii=True)) as sat:
        sat.press("right", "f", *keys)
        sent = "\n".join(strip.text for strip in sat.app.canvas.strips)
        assert sent.isascii()
        assert (len(sent), sent.count("?")) == (len(sat.screen), sat.screen.count("?"))


SPANS = st.lists(st.tuples(st.text("ab ž日", max_size=30), st.just("text")), max_size=4)


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(SPANS, st.integers(4, 30), st.integers(0, 10))
def test_rows_keep_their_width_and_wrapping_loses_no_letter(row, width, start):
    assert width_of(fit(row, width)) == width
    assert width_of(cut(fit(row, 60), start, start + width)) == width
    wrapped = wrap(row, width)
    assert all(width_of(line) <= width for line in wrapped)
    assert "".join(map(text_of, wrapped)).replace(" ", "") == text_of(row).replace(" ", "")
