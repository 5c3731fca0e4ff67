"""encounter.reaction: how monsters take to the party, and talking them round."""

from collections.abc import Iterable
from typing import cast

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.chart import Mood
from crawler.model.creatures import score_bonus
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.fights import Parleyed, Reacted
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.rules import chances, figures, rumours, words
from crawler.rules.combat import aftermath, pursuit
from crawler.rules.referee import Intent, Referee

RULE = "encounter.reaction"


def mood_at(total: int) -> Mood:
    return cast(Mood, next((mood for most, mood in figures.REACTIONS if total <= most), "friendly"))


def modifiers(known: Knowledge, gift: bool = False) -> list[Modifier]:
    speaker, cap = chances.speaker(known), figures.CHARISMA_CAP
    mods = [(RULE, max(-cap, min(cap, score_bonus(speaker.scores["charisma"]))))]
    return mods + chances.magic(known, RULE, speaker) + [("encounter.bribe", figures.BRIBE_BONUS)] * gift


def react(ref: Referee, spoken: bool = False, gift: bool = False) -> None:
    known, encounter = ref.known, words.encounter(ref.known)
    speaker = chances.speaker(known).id
    mood = mood_at(ref.roll(RULE, "2d6", speaker, hidden=True, mods=tuple(modifiers(known, gift))))
    if mood != "attack" and not spoken and pursuit.any_has(known, encounter, Quality.STAYS_IN_LAIR):
        mood = "hostile"  # it lets nobody by who has not talked it round
    elif mood == "unsure" and encounter.talks >= figures.TALKS:
        mood = "indifferent"
    befriended = mood == "friendly" and understands(known, (foe.kind for foe in encounter.present))
    told = rumours.rumour(ref) if befriended else ""
    ref.emit(Reacted(mood, speaker if spoken else "", told))
    rumours.tell(ref, told)
    if mood in ("indifferent", "friendly"):
        aftermath.finish(ref, "peace", won_over=spoken or befriended)


def make_up_their_minds(ref: Referee) -> None:
    ref.emit(Parleyed())
    react(ref)


def understands(known: Knowledge, kinds: Iterable[str]) -> bool:
    monsters = [known.lore.monsters[kind] for kind in kinds]
    if abilities.any_has(monsters, Quality.TALKS):
        return True
    return abilities.any_has(monsters, Quality.BEAST) and chances.spell_in_force(known, "speak")


def must_understand(known: Knowledge, kinds: Iterable[str]) -> None:
    if not understands(known, kinds):
        raise Refused("They would not understand a word.")


def bribe_price(known: Knowledge) -> int:
    monsters = known.lore.monsters
    return figures.BRIBE_A_VITALITY * sum(
        monsters[foe.kind].vitality or 1 for foe in words.encounter(known).present
    )


def talk(ref: Referee, gift: int = 0) -> None:
    if gift:
        ref.emit(Goods("given", gold=-gift))
    ref.emit(Parleyed(chances.speaker(ref.known).id, gift))
    react(ref, spoken=True, gift=bool(gift))


def plan_talk(known: Knowledge, said: words.Words, gift: int = 0) -> Intent:
    words.nothing_more(said)
    encounter = words.encounter(known)
    must_understand(known, (foe.kind for foe in encounter.present))
    if encounter.blows or encounter.talks >= figures.TALKS:
        raise Refused("They are past talking.")
    if encounter.mood == "attack" and not gift:
        raise Refused("They mean to fight. Only gold might give them pause.")
    words.afford(known, gift)
    return Intent(lambda ref: talk(ref, min(gift, known.party.gold)), "talk")


def plan_bribe(known: Knowledge, said: words.Words) -> Intent:
    return plan_talk(known, said, bribe_price(known))
