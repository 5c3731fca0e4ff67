"""Which relics lie on which depth. One shuffle serves a whole seed, so no relic lies in two places."""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.content import relics, texts
from crawler.dungeons.generator.site import Site
from crawler.model.content import Content
from crawler.model.dice import Stream
from crawler.model.features import Choice, Feature, Outcome

IN_A_VAULT = 3
_NAME, _TEXT = "relics.vault", "relics.chain"


class Deal(NamedTuple):
    hidden: tuple[str, ...] = ()  # for secret rooms and caches
    vault: tuple[str, ...] = ()  # of three different subjects, to show and give one; or none
    prize: str = ""  # for a set piece to give


def deal(content: Content, seed: str, depth: int) -> Deal:
    """Nothing, for content that has no relics, or once they have run out."""
    every, dealing = relics.every(), relics.dealing()
    deck = [id for id, item in content.items.items() if item.kind == "relic" and id in every]
    deck = Stream(seed, "relics").shuffled(deck)

    def draw(count: int, depth: int) -> tuple[str, ...]:
        by_subject: dict[str, str] = {}
        for id in deck:
            first, last = content.items[id].depths
            if first <= depth <= last:
                by_subject.setdefault(every[id].subject, id)
        drawn = tuple(by_subject.values())[:count]
        deck[:] = [id for id in deck if id not in drawn]
        return drawn

    dealt = Deal()
    for at in range(1, depth + 1):
        row = (at - 1) % len(dealing.hidden)
        hidden, vault = draw(dealing.hidden[row], at), draw(IN_A_VAULT * dealing.vault[row], at)
        dealt = Deal(hidden, vault if len(vault) == IN_A_VAULT else (), "".join(draw(dealing.prize[row], at)))
    return dealt


def place(site: Site) -> None:
    dealt = deal(site.content, site.dice.seed, site.setting.depth)
    secret = {at for room in site.rooms_for("secret") for at in room.floor}
    hiding = [index for index, chest in enumerate(site.chests) if chest.hidden or chest.at in secret]
    for relic, index in zip(dealt.hidden, site.dice.shuffled(hiding) if dealt.hidden else (), strict=False):
        site.chests[index] = replace(site.chests[index], items=(*site.chests[index].items, relic))
    if dealt.vault:
        _furnish_a_vault(site, dealt.vault)


def _furnish_a_vault(site: Site, shown: tuple[str, ...]) -> None:
    """Where no vault has room, the three are in a lair."""
    choices = tuple(Choice(site.content.items[id].name, then=Outcome(give=(id,))) for id in shown)
    name, text = texts.by_id()[_NAME], texts.by_id()[_TEXT]
    for room in (*site.rooms_for("vault"), *site.lair_rooms):
        if (at := site.claim(site.nooks(room))) is not None:
            site.features.append(Feature(at, "hoard", name, text, choices, name_id=_NAME, text_id=_TEXT))
            return
