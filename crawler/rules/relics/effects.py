"""What several relics cost, or do."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from crawler.content.relics import number
from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.bands import BandMustered
from crawler.model.events.base import Event
from crawler.model.events.fights import Hurt
from crawler.model.events.heroes import Goods
from crawler.model.party import TORCH
from crawler.model.world import Band
from crawler.rules.campaign import follower
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import arrivals
from crawler.rules.relics.carrying import part, rule_of

E = TypeVar("E", bound=Event)


def just_now(ref: Referee, kind: type[E]) -> Iterator[E]:
    """The events of a kind in the command under way."""
    return iter([event for event in ref.events if isinstance(event, kind)])


def must_have_blood(relic: str, *heroes: Hero) -> None:
    for hero in heroes:
        if hero.hp <= part(relic, "blood", hero.max_hp):
            raise Refused("{who} would not survive it.", who=hero.id)


def bleed(ref: Referee, relic: str, hero: Hero) -> None:
    ref.emit(Hurt(hero.id, min(part(relic, "blood", hero.max_hp), hero.hp - 1), relic))


def burn_torches(ref: Referee, count: int) -> None:
    """As many of them as are left."""
    if count := min(count, ref.known.party.pack.get(TORCH, 0)):
        ref.emit(Goods("used", TORCH, -count))


def weaken(ref: Referee, relic: str, band: Band) -> None:
    """A band that is not in an encounter loses the relic's `harm`, which kills none."""
    foes = [replace(it, hp=max(it.hp - part(relic, "harm", it.hp), 1)) for it in arrivals.muster(ref, band)]
    ref.emit(BandMustered(band.id, foes))


def not_engaged(ref: Referee, bands: list[Band]) -> list[Band]:
    encounter = ref.known.encounter
    return [band for band in bands if not encounter or band.id != encounter.band]


def make_noise(ref: Referee, relic: str) -> None:
    if ref.check(rule_of(relic), number(relic, "noise"), hidden=True).success:
        arrivals.send_wanderers(ref)


def set_back_the_follower(ref: Referee, turns: int) -> None:
    follower.delay(ref, turns)
    follower.move(ref, 0)
