"""Blows, spells, wounds and healing. A round is folded into as few sentences as will tell it."""

from crawler.model.errors import N_
from crawler.model.events import fights, heroes
from crawler.model.events.threats import ThreatEnded
from crawler.model.events.time import RunEnded
from crawler.text.language import _
from crawler.text.narration.abilities import news_of
from crawler.text.narration.log import Log, Tone, tells

_AFFLICTIONS = {
    "asleep": N_("{who:A} {who:falls/fall} asleep."),
    "held": N_("{who:A} cannot move."),
    "dying": N_("{who:A} {who:is/are} dying!"),
    "down": N_("{who:A} {who:is/are} down."),
    "gone": N_("{who:A} {who:runs/run} off."),
}
_RECOVERIES = {
    "asleep": N_("{who:A} {who:wakes/wake}."),
    "held": N_("{who:A} can move again."),
    "down": N_("{who:A} {who:gets/get} up."),
}


def _is_foe(who: str) -> bool:
    return "#" in who


def _harm_to(who: str) -> Tone:
    return "good" if _is_foe(who) else "bad"


def _slays(log: Log, who: str) -> bool:
    """Whether this wound is the death of a foe, which is then told with it."""
    slain = log.coming(fights.Slain)
    if slain and slain.who == who:
        log.skip()
        return True
    return False


@tells(fights.Struck)
def _struck(log: Log, event: fights.Struck) -> None:
    who, target, rule = event.who, event.target, "combat.attack"
    if not event.damage and any(it.who == who and it.carried_out for it in log.earlier(ThreatEnded)):
        log.fold(_("{who:A} {who:misses/miss}."), "plain", rule, who)  # its blow has been announced
    elif not event.damage:
        log.fold(_("{who:A} {who:misses/miss}."), "quiet", rule, who, last=True, side=_is_foe(who))
    elif not _slays(log, target):
        template = _("{who:A} {who:hits/hit} {target:a} for {amount}.")
        tone: Tone = "plain" if _is_foe(target) else "bad"
        log.fold(template, tone, "combat.damage", who, event.damage, last=True, target=target)
    else:
        log.say(_("{who:The} kills {target:the}!"), "good", rule, who=who, target=target)


@tells(fights.Hurt)
def _hurt(log: Log, event: fights.Hurt) -> None:
    who, cause, content = event.who, event.cause, log.known.content
    if _slays(log, who):
        log.fold(_("{who:A} {who:dies/die}."), "good", "spell.damage", who)
    elif cause not in content.traps and cause not in content.spells and (news := news_of(cause)):
        log.say(news, "bad", "monster.trait", who=who, target=who, amount=event.damage)
    elif cause == "hunger":
        log.fold(_("{who:The} is starving."), "bad", "dog.food", who)
    else:
        rule = "trap.damage" if cause in content.traps else "spell.damage"
        log.fold(_("{who:A} {who:takes/take} {damage}."), _harm_to(who), rule, who, damage=event.damage)


@tells(fights.Slain)
def _slain(log: Log, event: fights.Slain) -> None:
    log.fold(_("{who:A} {who:dies/die}."), "good", "combat.damage", event.who)


@tells(fights.Afflicted)
def _afflicted(log: Log, event: fights.Afflicted) -> None:
    template = _(_AFFLICTIONS[event.condition])
    if event.condition != "dying":
        rule = "encounter.morale" if event.condition == "gone" else "combat.helpless"
        log.fold(template, _harm_to(event.who), rule, event.who)
    elif all(death.who != event.who for death in log.every(fights.HeroDied)):
        log.say(template, "danger", "hero.dying", who=event.who)


@tells(fights.LeftBehind)
def _left_behind(log: Log, event: fights.LeftBehind) -> None:
    log.fold(_("{who:A} {who:is/are} left behind."), "good", "encounter.evade", event.who)


@tells(fights.Recovered)
def _recovered(log: Log, event: fights.Recovered) -> None:
    if event.condition in _RECOVERIES:
        log.fold(_(_RECOVERIES[event.condition]), "plain", "combat.helpless", event.who)


@tells(fights.Tended)
def _tended(log: Log, event: fights.Tended) -> None:
    log.say(_("{by} tends {who}, who will live."), "good", "hero.dying", by=event.by, who=event.who)


@tells(fights.HeroDied)
def _died(log: Log, event: fights.HeroDied) -> None:
    if event.by:
        log.say(
            _("{by} tends {who}, but the save fails."), "danger", "hero.dying", by=event.by, who=event.who
        )
    log.fold(
        _("{who} {who:is/are} dead."), "danger", "run.end" if log.every(RunEnded) else "hero.dying", event.who
    )


@tells(fights.Healed)
def _healed(log: Log, event: fights.Healed) -> None:
    who, hp = event.who, event.hp
    if news := news_of(event.how):
        log.fold(news, "bad", "monster.trait", who)
    elif event.how == "town":
        log.fold(_("{who:The} {who:is/are} on the mend."), "good", "town.inn", who)
    elif hp:
        rule = "rest.due" if event.how == "rest" else "spell.heal"
        log.fold(_("{who:The} {who:regains/regain} {hp} hit {hp:point/points}."), "good", rule, who, hp=hp)


@tells(fights.Tired)
def _tired(log: Log, event: fights.Tired) -> None:
    """The single points that fights and rests bring go without saying, until they lower a bonus."""
    for who in event.who:
        if event.points > 1:
            log.fold(_("The strength drains from {who}."), "bad", "fatigue", who, last=True)
        elif event.points < 0 and log.every(heroes.Cast):
            log.fold(_("{who:The} {who:is/are} refreshed."), "good", "fatigue", who)
    for who in event.worn:
        log.fold(_("{who:The} {who:is/are} tiring, and will do worse until rested."), "bad", "fatigue", who)


@tells(heroes.MagsGained)
def _mags(log: Log, event: heroes.MagsGained) -> None:
    template = _("{who} regains {mags} {mags:mag/mags}.")
    if event.mags > 0:  # what takes mags says so itself
        log.say(template, "good", "spell.cast", who=event.who, mags=event.mags)


@tells(heroes.Casting)
def _casting(log: Log, event: heroes.Casting) -> None:
    tone: Tone = "danger" if _is_foe(event.who) else "plain"
    log.fold(_("{who:A} {who:prepares/prepare} {spell}."), tone, "spell.cast", event.who, spell=event.spell)


@tells(heroes.Cast)
def _cast(log: Log, event: heroes.Cast) -> None:
    who, spell = event.who, event.spell
    if event.failed:
        log.say(_("{who} tries {spell}, and it fizzles."), "bad", "spell.cast", who=who, spell=spell)
    elif event.item:
        log.say(_("{who} uses {item:a}."), "plain", "item.magic", who=who, item=event.item)
    else:
        log.say(
            _("{who:A} casts {spell}."),
            "danger" if _is_foe(who) else "plain",
            "spell.cast",
            who=who,
            spell=spell,
        )
    if log.known.content.spells[spell].effect == "map" and not (
        event.failed or log.coming(heroes.SpellWasted)
    ):
        log.say(_("The ways around you appear on your map."), "good", "spell.cast")


@tells(heroes.SpellWasted)
def _wasted(log: Log, event: heroes.SpellWasted) -> None:
    if event.why == "missed":
        log.fold(_("It misses {who:a}."), "plain", "spell.hit", event.target)
    elif event.why == "resisted":
        log.fold(_("{who:A} {who:resists/resist}."), "plain", "save", event.target)
    else:
        log.say(_("Nothing comes of it."), "plain", "spell.cast")


@tells(heroes.SpellLasts)
def _lasts(log: Log, event: heroes.SpellLasts) -> None:
    over_with_the_fight = log.known.content.spells[event.spell].unit == "rounds" and log.every(
        fights.EncounterEnded
    )
    if not event.left and not over_with_the_fight:
        log.say(_("It wears off: {spell}."), "rule", "spell.cast", spell=event.spell)
