"""An event is a fact. Applying it is the only way the world changes, and takes no dice and no rules.

A field that says what the rules decided is None in runs from before it was added: see `older_runs`.
"""

from typing import ClassVar

import msgspec

from crawler.model.world import World

Modifier = tuple[str, int]  # the rule that gives it, and how much


class Event(msgspec.Struct, tag_field="type", omit_defaults=True, gc=False):
    """Each kind gives its `tag`, which runs store and which never changes. The class may be renamed."""

    secret: ClassVar[bool] = False  # only the referee knows that it happened

    def apply(self, world: World) -> None:
        """Most events change something; those that are only news do not."""
