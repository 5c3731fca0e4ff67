"""What the party knows of a faction, and how it stands with it."""

from typing import Literal

from crawler.model.record import Record

Regard = Literal["strangers", "asked", "sworn", "allied", "betrayed", "leaderless"]


class Standing(Record):
    depths: tuple[int, ...]  # on which it has lairs
    court: int  # the depth of its leader
    rival: str  # another faction
    regard: Regard = "strangers"  # "asked" once the leader has said what it wants
    helped: list[int] = []  # depths on which its boon has been had

    @property
    def at_peace(self) -> bool:
        return self.regard in ("sworn", "allied")
