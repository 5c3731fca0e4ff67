from typing import get_args

import pytest

from crawler.model import content, creatures
from crawler.model.chart import Mood
from crawler.model.options import Options
from crawler.model.squares import DIRECTIONS
from crawler.rules.house.dog.tricks import RELEASE_WORDS
from crawler.text import labels
from crawler.text.phrases import describe_item, describe_monster, describe_spell, describe_trap, label
from tests.scenes import Scene

KNOWN = Scene("####\n#<.#\n####").known
CONTENT = KNOWN.content
VALUES = {
    ("score", "score-short"): content.SCORES,
    ("alignment",): creatures.ALIGNMENTS,
    ("slot",): creatures.SLOTS,
    ("mood",): get_args(Mood),
    ("condition",): get_args(creatures.Condition),
    ("hand", "arm"): get_args(creatures.Hand),
    ("role",): get_args(creatures.Role),
    ("aspect",): get_args(creatures.Aspect),
    ("direction",): DIRECTIONS,
    ("trick", "release", "trick-text"): RELEASE_WORDS,
    ("option", "option-text"): Options.__struct_fields__,
    ("bonus",): {rule for it in (*CONTENT.items.values(), *CONTENT.spells.values()) for rule in it.bonuses},
}


@pytest.mark.parametrize("kinds", VALUES)
def test_every_value_has_a_label(kinds):
    for kind in kinds:
        assert set(VALUES[kinds]) <= set(labels._labels()[kind])


def test_release_words_are_those_that_a_script_types():
    assert {trick: label("release", trick) for trick in RELEASE_WORDS} == RELEASE_WORDS


def test_descriptions_come_from_the_numbers():
    assert describe_item(KNOWN, "short-sword") == "attack 4, damage −1"
    spell = content.Spell("zap", "harm", mags=1, dice="1d6+2", hit=80, area=3, casting=2)
    assert describe_spell(spell) == "1 mag, 2 rounds to cast, d6+2 damage, 80% to hit, 3 targets"
    assert "silent" in describe_monster(KNOWN, "skeleton")
    assert "Dex save" in describe_trap(KNOWN, "pit")


def test_everything_has_a_description():
    lines = [describe_spell(spell) for spell in CONTENT.spells.values()]
    for describe, table in (
        (describe_item, CONTENT.items),
        (describe_monster, CONTENT.monsters),
        (describe_trap, CONTENT.traps),
    ):
        lines += [describe(KNOWN, id) for id in table]
    assert all(line and "{" not in line for line in lines)
