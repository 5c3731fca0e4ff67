"""hero.sheet: the class, race, scores, XP and spells of another game's sheet, as ours."""

from msgspec.structs import replace

from crawler.content.reading import other_names
from crawler.content.reading.document import Document
from crawler.content.reading.names import Bilingual, kinds
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.spelling import excerpt, fold
from crawler.model.content import Content
from crawler.model.creatures import Hero
from crawler.model.depth_map import Sex
from crawler.model.errors import N_
from crawler.parties import advancement
from crawler.parties.creation import SEXES
from crawler.parties.party_format import MAX_NAME, HeroEntry
from crawler.parties.remarks import Remarks

SECOND_LEVEL = {"warrior": 2000, "ranger": 4000, "wizard": 2500, "thief": 1200, "cleric": 1500}  # XP in B/X
_USUAL_RACE = "human"


def class_and_race(
    document: Document, trail: KeyPath, entry: HeroEntry, content: Content, remarks: Remarks
) -> tuple[str, str]:
    written, implied = entry.calling, None
    calling = fold(written) if fold(written) in content.callings else kinds(content.callings).find(written)
    if not calling:
        implied = kinds(content.races).find(written) or other_names.find("races", written)
        as_class = other_names.written()["race_as_class"].get(implied)
        if calling := other_names.find("callings", written) or as_class:
            if other_names.squeezed(written) != calling:
                remarks.became(written, kinds(content.callings).shown(calling))
        elif near := other_names.guess("callings", written) or kinds(content.races).guess(written):
            message = N_("“{name}” is not known here. Did you mean “{near}”?")
            near = kinds(content.callings).guess(written) or near
            document.complain((*trail, "class"), message, name=excerpt(written), near=near)
    calling = calling or document.kind((*trail, "class"), written, content.callings)
    if entry.race is None:
        remarks.foreign = True
        return calling, implied or _USUAL_RACE
    is_ours = fold(entry.race) in content.races or kinds(content.races).find(entry.race)
    if not is_ours and (race := other_names.find("races", entry.race)):
        remarks.became(entry.race, kinds(content.races).shown(race))
        return calling, race
    return calling, document.kind((*trail, "race"), entry.race, content.races)


def with_wisdom(entry: HeroEntry, calling: str, remarks: Remarks) -> HeroEntry:
    """Our clerics pray with Intelligence."""
    if entry.wisdom and calling == "cleric" and entry.wisdom > entry.scores.get("intelligence", 0):
        message = N_("Wisdom {score} became Intelligence, with which our clerics pray.")
        remarks.add("converted", message, score=entry.wisdom)
        return replace(entry, scores=entry.scores | {"intelligence": entry.wisdom})
    if entry.wisdom:
        remarks.add("dropped", N_("Wisdom {score} was dropped: we have five scores."), score=entry.wisdom)
    return entry


def sex_of(entry: HeroEntry, remarks: Remarks) -> Sex | None:
    told = remarks.foreign and other_names.find("sex_of_class", entry.calling)
    return entry.sex or next((sex for sex in SEXES if sex == told), None)


def short_name(name: str, remarks: Remarks) -> str:
    """As many of its words as fit."""
    if len(name) <= MAX_NAME:
        return name
    words = name[: MAX_NAME + 1].split()[:-1]
    while words[1:] and words[-1].islower():  # "the", "of", "z"
        words.pop()
    short = " ".join(words).rstrip(",") or name[:MAX_NAME]
    remarks.became(name, short)
    return short


def our_xp(content: Content, hero: Hero, xp: int, remarks: Remarks) -> int:
    """Both games' levels double, so one ratio does for all. What fits the hero's level here is kept."""
    scaled = xp * content.callings[hero.calling].xp[1] // SECOND_LEVEL[hero.calling]
    most = (advancement.xp_for_next(content, hero) or xp + 1) - 1
    ours = xp if hero.xp <= xp <= most else max(hero.xp, min(scaled, most))
    if ours != xp:
        remarks.add("converted", N_("{written} XP became {xp}, on our scale."), written=xp, xp=ours)
    return ours


def warn_if_frail(content: Content, hero: Hero, hp: int, remarks: Remarks) -> None:
    if hp < min(hero.max_hp, content.callings[hero.calling].first_hp):
        message = N_("Hit points stay at {hp}, which is few here. Leave them out to get {usual}.")
        remarks.add("converted", message, hp=hp, usual=hero.max_hp)


def our_spell(content: Content, hero: Hero, word: str, remarks: Remarks) -> str | None:
    """The likest that the hero may know, if any."""
    own = kinds(content.spells).find(word)
    like = [spell for spell in (own, *other_names.spells_for(word)) if spell and spell in content.spells]
    spell = next((it for it in like if advancement.may_know(hero, it, content.spells[it])), None)
    if spell and spell != own:
        remarks.became(word, Bilingual(content.spells[spell].name, kinds(content.spells).shown(spell).cs))
    elif not spell:
        message = N_("“{written}” was dropped: this class and level have no further spell like it.")
        remarks.add("dropped", message, written=excerpt(word))
    return spell
