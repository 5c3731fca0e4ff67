import pytest

from crawler.model.errors import BadInput
from tests.scenes import small_map


@pytest.mark.parametrize(
    ("at", "monsters", "says"),
    [
        (3, '"100 goblin"', "1 to 30"),
        (3, '"0 goblin"', "1 to 30"),
        (3, '["20 goblin", "2d6 orc"]', "1 to 30"),
        (2, '"2 goblin"', "contradicts"),
        (1, '"2 goblin"', "contradicts"),
    ],
)
def test_a_lair_that_would_not_play_as_written_is_refused(at, monsters, says):
    with pytest.raises(BadInput, match=says):
        small_map("#####\n#<+.#\n#####", f"lair = [{{ at = [{at}, 1], monsters = {monsters} }}]")
