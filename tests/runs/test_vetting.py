import re

import pytest

from crawler.model.events import EVENT_TYPES
from crawler.model.events.base import Event
from crawler.model.ids import ItemId, SpellId
from crawler.model.squares import Square
from crawler.rules import game
from crawler.runs.lines import Line
from crawler.runs.vetting import apply_vetted
from tests.runs.recorded import small_setup


class Oddly(Event, tag="oddly"):
    item: str = ""
    gifts: dict[ItemId, tuple[int, SpellId]] = {}
    over_there: Square | None = None


def vet(event):
    apply_vetted(game.begin(small_setup())[0], Line(1, "wait", [event]))


@pytest.mark.parametrize(
    "wrong", [{"gifts": {"moon": (1, "sleep")}}, {"gifts": {"torch": (1, "wish")}}, {"over_there": 10**9}]
)
def test_a_field_is_checked_by_its_type_whatever_its_name(wrong):
    vet(Oddly("no item at all", {"torch": (1, "sleep")}, 1001))
    with pytest.raises(ValueError, match="contradicts"):
        vet(Oddly(**wrong))


def test_every_event_gives_a_tag_of_its_own():
    tags = [kind.__struct_config__.tag for kind in EVENT_TYPES]
    assert len(set(tags)) == len(tags) and all(re.fullmatch("[a-z-]+", tag) for tag in tags)
