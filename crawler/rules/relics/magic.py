"""Relics that trade in mags and potions."""

from crawler.content.relics import number
from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.fights import Hurt
from crawler.model.events.heroes import Cast, Goods, MagsGained
from crawler.model.events.lives import PerkUsed
from crawler.model.knowledge import Knowledge
from crawler.rules.campaign import ration
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.party import restoring, wounds
from crawler.rules.relics import effects
from crawler.rules.relics.carrying import act, charges, has_acted, part
from crawler.rules.relics.using import used, with_the_round

QUILL, SHELL, FLASK, JAR = "blood-quill", "echo-shell", "bottomless-flask", "storm-jar"


def most_drained(known: Knowledge) -> Hero:
    return max(known.able, key=lambda hero: hero.max_mags - hero.mags)


@used(QUILL, "exploring", "fight")
def _write(known: Knowledge) -> Intent:
    hero = most_drained(known)
    if hero.mags >= hero.max_mags:
        raise Refused("It would do no good just now.")
    effects.must_have_blood(QUILL, hero)

    def write(ref: Referee) -> None:
        act(ref, QUILL, hero.id)
        effects.bleed(ref, QUILL, hero)
        restoring.mags(ref, hero, part(QUILL, "share", hero.max_mags))

    return Intent(write, "free")


@hooks.PARTY_ACTED.register(relic=SHELL)
def _echo(ref: Referee, fought: bool) -> None:
    known = ref.known
    repaid = {it.who for it in effects.just_now(ref, PerkUsed) if it.perk == "forewarned"}
    for cast in effects.just_now(ref, Cast):
        dear = cast.who in known.party.order and cast.mags >= number(SHELL, "least")
        if dear and cast.who not in repaid and charges(known, SHELL) and not has_acted(known, SHELL):
            act(ref, SHELL, cast.who)
            restoring.mags(ref, known.people[cast.who], cast.mags)


@hooks.PARTY_ACTED.register(relic=FLASK)
def _refill(ref: Referee, fought: bool) -> None:
    known = ref.known
    for item in [cast.item for cast in effects.just_now(ref, Cast) if cast.item]:
        gives_light = ration.turns_in(known.content, item)
        if known.content.items[item].kind == "potion" and not gives_light and charges(known, FLASK):
            act(ref, FLASK)
            ref.emit(Goods("stowed", item, 1))


def fullest(known: Knowledge) -> Hero:
    return max(known.able, key=lambda hero: hero.mags)


@used(JAR, "fight")
def _unstop(known: Knowledge) -> Intent:
    if not fullest(known).mags:
        raise Refused("It would do no good just now.")

    def unstop(ref: Referee) -> None:
        hero = fullest(known)
        damage = part(JAR, "share", hero.mags)
        act(ref, JAR, hero.id)
        ref.emit(MagsGained(hero.id, -hero.mags))
        for foe in arguments.encounter(known).present if damage else ():
            ref.emit(Hurt(foe.id, damage, JAR))
            wounds.after_wound(ref, foe, JAR, hero.id)

    return with_the_round(unstop)
