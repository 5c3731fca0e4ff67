"""Everything that a run starts from."""

from typing import Annotated

from msgspec import Meta, field

from crawler.model.content import Content
from crawler.model.depth_map import DepthMap, Dungeon
from crawler.model.options import Options
from crawler.model.party import Company
from crawler.model.record import Fixed

LAST_DEPTH = 16  # of a generated dungeon
PRIZE_DEPTH = 6  # a party that starts below it wins by the last stairs instead
PRIZE = "undying-lamp"
FOLLOWER = "snuffer"  # what comes after the Lamp


class Setup(Fixed, frozen=True):
    seed: str
    options: Options
    company: Company
    content: Content = field(name="lore")  # the map's own kinds included
    dungeon: Dungeon | None = None  # none: the seed makes the depths
    depth: Annotated[int, Meta(ge=1, le=LAST_DEPTH)] = 1
    in_town: bool = False  # where veterans begin
    challenge: Annotated[str, Meta(pattern=r"^[A-Z-]{0,11}\Z")] = ""  # its code
    carried: dict[int, DepthMap] = {}  # depths that the seed made in another release
