"""A character sheet, as rows of text."""

from crawler.model.content import SCORES
from crawler.model.creatures import SLOTS, Hero, score_bonus
from crawler.model.knowledge import Knowledge
from crawler.model.party import Love
from crawler.parties.advancement import xp_for_next
from crawler.rules.combat import numbers, ranks
from crawler.rules.core import chances
from crawler.rules.core.referee import total_of
from crawler.rules.house import love as loving
from crawler.rules.house import weapon_mastery
from crawler.text.hero_traits import perk_names, scar_names
from crawler.text.language import _, prose
from crawler.text.phrases import item_name, label, name_of, signed
from crawler.ui.paint.rows import GLUE, Row


def facts(*pairs: tuple[str, object]) -> Row:
    """Names in dim, values bright."""
    row: Row = []
    for name, value in pairs:
        row += [(f"{name} ".replace(" ", GLUE), "dim"), (f"{value}".replace(" ", GLUE) + "  ", "text")]
    return row


def listing(name: str, things: list[str]) -> list[Row]:
    return [[(f"{name} ", "dim"), (", ".join(things), "text")]] if things else []


def scores(hero: Hero) -> Row:
    return facts(
        *(
            (label("score-short", score), f"{hero.scores[score]} ({signed(score_bonus(hero.scores[score]))})")
            for score in SCORES
        )
    )


def summary(known: Knowledge, hero: Hero) -> list[Row]:
    needed, weapon = xp_for_next(known.content, hero), ranks.wielded(known, hero, "weapon")
    who = [
        label("sex", hero.sex),
        label("alignment", hero.alignment),
        *([label("hand", hero.hand, hero.sex)] if hero.hand and known.options.handedness else []),
    ]
    attack, edge = (total_of(sum_of(known, hero, weapon)) for sum_of in (numbers.attack, numbers.edge))
    numbers_row = facts(
        (_("HP"), f"{hero.hp}/{hero.max_hp}"),
        (
            _("Attack"),
            f"{attack}/{signed(edge)}",
        ),
        (_("Defence"), total_of(numbers.defence(known, hero))),
        *([(_("Mags"), f"{hero.mags}/{hero.max_mags}")] if hero.max_mags else []),
        (_("Fatigue"), f"{hero.fatigue}/{hero.scores['constitution']}"),
        (_("XP"), f"{hero.xp}/{needed}" if needed else hero.xp),
    )
    rows: list[Row] = [[(", ".join(who), "story")], scores(hero), numbers_row]
    rows += listing(_("Gear"), [item_name(known, hero.gear[slot]) for slot in SLOTS if slot in hero.gear])
    rows += listing(_("Perks"), perk_names(known, hero)) + listing(_("Scars"), scar_names(known, hero))
    rows += listing(_("Disabled arm:"), [label("arm", arm) for arm in hero.hurt_arms])
    return rows + [[(f"♥ {love_words(known, love)}", "story")] for love in known.loves if love.who == hero.id]


def whole(known: Knowledge, hero: Hero) -> list[Row]:
    senses = [
        (_("Listen"), f"{chances.notice(known, hero, 'door.listen').target}/6"),
        (_("Secret doors"), f"{chances.notice(known, hero, 'search.secret-door').target}/6"),
        (_("Room traps"), f"{chances.notice(known, hero, 'search.room-trap').target}/6"),
        (_("Force"), f"{chances.force(known, hero).target}/6"),
    ]
    if hero.calling == "thief":
        senses.append((_("Locks"), f"{chances.skill(known, hero, 'lock.pick').target}%"))
        senses.append((_("Treasure traps"), f"{chances.skill(known, hero, 'search.treasure-trap').target}%"))
    rows = [*summary(known, hero), facts(*senses)]
    rows += listing(_("Spells"), [prose(known.content.spells[name].name) for name in hero.spells])
    if known.options.weapon_mastery:
        families = dict.fromkeys([*hero.training, *hero.mastery])
        rows += listing(
            _("Mastery"), [f"{item_name(known, family)} {progress(hero, family)}" for family in families]
        )
    return rows


def progress(hero: Hero, family: str) -> str:
    xp, needed = hero.mastery.get(family, 0), weapon_mastery.next_step(hero, family)
    bonus = f"+{weapon_mastery.bonus_at(hero, xp)}"
    return f"{bonus} ({xp}/{needed})" if needed else bonus


def love_words(known: Knowledge, love: Love) -> str:
    if love.stage == "incubating":
        words = _("{name}: something is stirring, and will tell on day {day}")
        return words.format(name=name_of(known, love.target), day=love.since + loving.INCUBATION)
    words = (
        _("{name}: in love, and loved in return")
        if loving.is_returned(known, love)
        else _("{name}: in love, unreturned, until day {day}")
    )
    return words.format(name=name_of(known, love.target), day=loving.runs_out(love))
