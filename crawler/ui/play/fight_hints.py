"""What a sensible player would do in an encounter."""

from collections import Counter

from crawler.model.creatures import Foe
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.threat import Threat
from crawler.rules.combat import easy
from crawler.rules.combat.estimate import Estimate
from crawler.rules.combat.threats import answers, kinds, pending
from crawler.rules.party import wounds
from crawler.rules.verbs import allowed
from crawler.text import odds, threats
from crawler.text.language import _, prose
from crawler.text.narration.campaign import toll_name
from crawler.text.nouns import say
from crawler.ui.actions import Action
from crawler.ui.play import answering, means, sensible
from crawler.ui.play.surroundings import Hint, Worded

LINE = 78  # letters above the keys, on the narrowest screen
STAND, PAY = Worded((Action.WAIT,), N_("stand ground")), Worded((Action.TALK,), N_("pay"))
PACT = Worded((Action.TALK,), N_("talk or make a pact"))
_BY_WORD = {
    **dict.fromkeys(("talk", "bribe", "offer"), Action.TALK),
    **dict.fromkeys(("flee", "go", "leave"), Action.FLEE),
    "tend": Action.TEND,
    "wait": Action.WAIT,
}
_BY_ORDERS = {"guard": N_("{who}: guard"), "hold": N_("{who}: hold back")}


def in_a_fight(known: Knowledge) -> tuple[list[Hint], str]:
    """The keys, the most useful first, and the line above them."""
    dying, estimate = wounds.dying(known.heroes), Estimate(known)
    toll = known.encounter.toll if known.encounter and not known.encounter.blows else None
    chance = odds.tending(known, dying[0]) if dying else odds.fight(known, bool(toll), estimate)
    if toll:
        chance = f"{_('Their price: {price}.').format(price=toll_name(known, toll))} {chance}"
    actions: list[Hint] = [Action.TEND] * bool(dying)
    if not toll and allowed(known, "offer"):
        actions.append(PACT)
    elif allowed(known, "talk") or allowed(known, "bribe"):
        actions.append(PAY if toll else Action.TALK)
    actions += [
        Action.FIGHT,
        Action.FIGHT_ON,
        *[Action.CAST] * means.has_a_spell(known),
        Action.FLEE,
        *[Action.USE] * (means.has_a_use(known) and not easy.cannot_go_wrong(known, estimate)),
        Action.ORDERS,
        STAND,
        Action.TARGET,
    ]
    actions += [*[Action.DOG] * bool(known.party.dog), Action.LOOK]
    shown = pending.every(known)
    if shown and not dying:
        chance = _at_stake(known, shown)
    answering_keys = _answers(known) if shown else []
    first = _first(known, estimate, bool(shown))
    rest = [*answering_keys, *actions]
    leading = (
        [next((it for it in rest if _key(it) is first), first)] if isinstance(first, Action) else [first]
    )
    return [*leading, *(it for it in rest if _key(it) is not _key(first))], chance


def _key(hint: Hint) -> Action:
    return hint if isinstance(hint, Action) else hint.actions[0]


def _first(known: Knowledge, estimate: Estimate, threatened: bool) -> Hint:
    command = sensible.next_command(known, estimate)
    verb, words = command if command else ("fight", ())
    if verb == "order" and words[1] == "answer":
        return answering.key_of(known.people[words[0]])
    if verb == "order" and words[1] in _BY_ORDERS:
        return Worded((Action.ORDERS,), say(known, _(_BY_ORDERS[words[1]]), who=words[0]))
    if verb == "go" and words[0].isdecimal():
        return Worded((Action.FLEE,), N_("step back"))
    if verb == "light":
        return Worded((Action.PACK,), N_("cover the light") if words[0] == "off" else N_("uncover the light"))
    if verb == "target":
        return Worded((Action.TARGET,), say(known, _("go for {target:the}"), target=words[0]))
    how, name = sensible.spell_or_item(command)
    if how == "cast":
        return Worded((Action.CAST,), prose(known.content.spells[name].name))
    if how == "use":
        return Worded((Action.USE,), say(known, _("use {item:a}"), item=name))
    return _BY_WORD.get(
        words[1] if verb == "order" else verb, Action.FIGHT if threatened else Action.FIGHT_ON
    )


def _answers(known: Knowledge) -> list[Hint]:
    """The key of each class that could answer and has not been told to, with its chance."""
    hints: dict[Action, Hint] = {}
    for hero in known.able:
        if not answering.is_answering(hero) and answers.open_to(known, hero):
            key, chance = answering.key_of(hero), kinds.chance_of(known, hero)
            name = _(threats.NAMES[kinds.ANSWER_OF[hero.calling]])
            hints.setdefault(key, Worded((key,), f"{name} {odds.per_cent(chance)}%" if chance < 1 else name))
    return list(hints.values())


def _at_stake(known: Knowledge, shown: list[tuple[Foe, Threat]]) -> str:
    """Of as many unanswered threats as fit; when there is none, the terms of an answer."""
    if unanswered := [(foe, threat) for foe, threat in shown if not pending.answerers(known, foe)]:
        stakes = Counter(threats.at_stake(known, foe, threat) for foe, threat in unanswered)
        said = [words if count == 1 else f"{count}× {words}" for words, count in stakes.items()]
        while said[1:] and len(" ".join(said)) > LINE:
            said.pop()
        return " ".join(said)
    foe = shown[-1][0]
    return threats.terms(known, pending.answerers(known, foe)[-1], foe)
