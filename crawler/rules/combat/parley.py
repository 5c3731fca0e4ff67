"""encounter.reaction: how monsters take to the party, and talking them round."""

from collections.abc import Iterable
from typing import cast

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.chart import Mood
from crawler.model.creatures import score_bonus
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.campaign import TollAsked
from crawler.model.events.fights import Parleyed, Reacted
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge, Toll
from crawler.rules.campaign import holders, regard, terms, tolls
from crawler.rules.combat import aftermath, pursuit
from crawler.rules.core import arguments, chances, constants
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.seeing import rumours

RULE = "encounter.reaction"


def mood_at(total: int) -> Mood:
    return cast(Mood, next((mood for most, mood in constants.REACTIONS if total <= most), "friendly"))


def modifiers(known: Knowledge, gift: bool = False) -> list[Modifier]:
    speaker, cap = chances.speaker(known), constants.CHARISMA_CAP
    mods = [(RULE, max(-cap, min(cap, score_bonus(speaker.scores["charisma"]))))]
    return mods + chances.magic(known, RULE, speaker) + [("encounter.bribe", constants.BRIBE_BONUS)] * gift


def react(ref: Referee, spoken: bool = False, gift: bool = False) -> None:
    known, encounter = ref.known, arguments.encounter(ref.known)
    if regard.is_ally(known, tuple(foe.kind for foe in encounter.present)):
        holders.let_by(ref)
        return
    answer(ref, roll_mood(ref, gift), spoken, gift)


def roll_mood(ref: Referee, gift: bool = False) -> Mood:
    speaker, mods = chances.speaker(ref.known).id, tuple(modifiers(ref.known, gift))
    return mood_at(ref.roll(RULE, "2d6", speaker, hidden=True, mods=mods))


def answer(ref: Referee, mood: Mood, spoken: bool = False, gift: bool = False) -> None:
    known, encounter = ref.known, arguments.encounter(ref.known)
    speaker = chances.speaker(known).id
    if mood != "attack" and not spoken and pursuit.any_has(known, encounter, Quality.STAYS_IN_LAIR):
        mood = "hostile"  # it lets nobody by who has not talked it round
    elif mood == "unsure" and encounter.talks >= constants.TALKS:
        mood = "indifferent"
    if mood == "indifferent" and (toll := _toll(ref, gift)):
        ref.emit(Reacted("unsure", speaker if spoken else ""))
        ref.emit(TollAsked(toll))
        return
    befriended = mood == "friendly" and understands(known, (foe.kind for foe in encounter.present))
    told = rumours.rumour(ref) if befriended else ""
    ref.emit(Reacted(mood, speaker if spoken else "", told))
    rumours.tell(ref, told)
    if mood in ("indifferent", "friendly"):
        aftermath.finish(ref, "peace", won_over=spoken or befriended)


def impose(ref: Referee, mood: Mood) -> None:
    """table.referee: it holds whatever they are, and they ask no toll."""
    ref.emit(Reacted(mood))
    if mood in ("indifferent", "friendly"):
        aftermath.finish(ref, "peace")


def _toll(ref: Referee, gift: bool) -> Toll | None:
    """Waiting comes no cheaper than talking. Those who let the party by at sight, or already do, ask none."""
    known, encounter = ref.known, arguments.encounter(ref.known)
    asks = (
        terms.is_campaign(known)
        and encounter.talks
        and ref.world.here.bands[encounter.band].aim != "peace"
        and understands(known, (foe.kind for foe in encounter.present))
    )
    return tolls.demand(ref, bribe_price(known), gift) if asks else None


def make_up_their_minds(ref: Referee) -> None:
    ref.emit(Parleyed())
    if arguments.encounter(ref.known).toll:  # and it has not been paid
        ref.emit(Reacted("hostile"))
    else:
        react(ref)


def understands(known: Knowledge, kinds: Iterable[str]) -> bool:
    monsters = [known.content.monsters[kind] for kind in kinds]
    if abilities.any_has(monsters, Quality.TALKS):
        return True
    return abilities.any_has(monsters, Quality.BEAST) and chances.spell_in_force(known, "speak")


def must_understand(known: Knowledge, kinds: Iterable[str]) -> None:
    if not understands(known, kinds):
        raise Refused("They would not understand a word.")


def bribe_price(known: Knowledge) -> int:
    monsters = known.content.monsters
    return constants.BRIBE_A_VITALITY * sum(
        monsters[foe.kind].vitality or 1 for foe in arguments.encounter(known).present
    )


def talk(ref: Referee, gift: int = 0) -> None:
    if gift:
        ref.emit(Goods("given", gold=-gift))
    ref.emit(Parleyed(chances.speaker(ref.known).id, gift))
    react(ref, spoken=True, gift=bool(gift))


def plan_talk(known: Knowledge, said: arguments.Words, gift: int = 0) -> Intent:
    arguments.nothing_more(said)
    encounter = arguments.encounter(known)
    must_understand(known, (foe.kind for foe in encounter.present))
    if encounter.toll and not encounter.blows:
        raise Refused("They have named their price.")
    if encounter.blows or encounter.talks >= constants.TALKS:
        raise Refused("They are past talking.")
    if encounter.mood == "attack" and not gift:
        raise Refused("They mean to fight. Only gold might give them pause.")
    arguments.afford(known, gift)
    return Intent(lambda ref: talk(ref, min(gift, known.party.gold)), "talk")


def plan_bribe(known: Knowledge, said: arguments.Words) -> Intent:
    """Offer gold with the talk; or pay the toll, if they have asked one."""
    encounter = arguments.encounter(known)
    if encounter.blows or not (toll := encounter.toll):
        return plan_talk(known, said, bribe_price(known))
    arguments.nothing_more(said)
    tolls.must_afford(known, toll)

    def pay(ref: Referee) -> None:
        tolls.pay(ref, toll)
        ref.emit(Reacted("indifferent"))
        aftermath.finish(ref, "peace", won_over=True)

    return Intent(pay, "talk")
