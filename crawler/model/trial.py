"""One roll, made a hundred times over to show what its chance means. It is no part of any game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from crawler.model.dice import Stream

ROLLS = 100

_Number = Annotated[int, Meta(ge=-(10**6), le=10**6)]


class Trial(Struct, frozen=True):
    rule: str = ""
    target: _Number = 1
    dice: Annotated[int, Meta(ge=1, le=99)] = 1
    sides: Annotated[int, Meta(ge=2, le=999)] = 6
    needs: Literal["at most", "at least"] = "at most"
    plus: _Number = 0
    open_ended: bool = False  # one die, rolled again and added on its highest face
    seed: str = ""  # of its own, so that no die of a run is shown or spent

    def totals(self) -> list[int]:
        """Of the dice alone."""
        stream, totals = Stream(self.seed, "trial"), []
        for _ in range(ROLLS):
            faces = [stream.die(self.sides) for _ in range(self.dice)]
            while self.open_ended and faces[-1] == self.sides:
                faces.append(stream.die(self.sides))
            totals.append(sum(faces))
        return totals
