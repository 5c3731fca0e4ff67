"""An event is a fact. Applying it is the only way the world changes, and takes no dice and no rules."""

from typing import ClassVar

import msgspec

from crawler.model.world import World

Modifier = tuple[str, int]  # the rule that gives it, and how much


def _tag(name: str) -> str:
    return "".join(f"-{letter}" if letter.isupper() else letter for letter in name)[1:].lower()


class Event(msgspec.Struct, tag=_tag, omit_defaults=True, gc=False):
    secret: ClassVar[bool] = False  # only the referee knows that it happened

    def apply(self, world: World) -> None:
        """Most events change something; those that are only news do not."""
