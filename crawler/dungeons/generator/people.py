"""Captives in their cells, and rivals and hermits in quiet rooms."""

from typing import Literal

from crawler.content.texts import id_of
from crawler.dungeons.generator.recipes import hints, names, tuning
from crawler.dungeons.generator.site import Place, Site
from crawler.model.depth_map import Person, Sex
from crawler.model.dice import Stream

Role = Literal["captive", "rival", "hermit"]
SEXES: tuple[Sex, Sex] = ("female", "male")
STRANGERS: tuple[Role, Role] = ("rival", "hermit")


def settle(site: Site) -> None:
    for room in site.rooms_for("cell"):
        _place(site, room, "captive")
    quiet = [room for room in site.rooms_for("") if room not in site.lair_rooms]
    if quiet and site.likely(tuning().stranger_chance):
        _place(site, site.dice.pick(quiet), site.dice.pick(STRANGERS))


def _place(site: Site, room: Place, role: Role) -> None:
    dice, at = site.dice, site.claim(room.middle if role == "captive" else site.nooks(room))
    if at is None:
        return
    # Each depth has its own name of each sex in the seed's order, so that nobody is met twice.
    sex = dice.pick([sex for sex in SEXES if all(person.sex != sex for person in site.people)])
    order = Stream(dice.seed, f"{sex} people").shuffled(names()[sex])
    site.people.append(
        Person(
            at,
            order[site.setting.depth % len(order)],
            role,
            calling=dice.pick(list(site.content.callings)),
            race=dice.pick(list(site.content.races)),
            sex=sex,
            level=site.setting.budget.level,
            text=(text := dice.pick([*getattr(hints(), role).values()])),
            text_id=id_of(text),
        )
    )
