"""What a player is told before the first turn: the goal, and what there is too little of."""

from crawler.model.depth_map import Dungeon
from crawler.model.knowledge import Knowledge
from crawler.model.setup import PRIZE_DEPTH
from crawler.rules.campaign import ration, terms
from crawler.text.language import _, ngettext, prose


def quest(dungeon: Dungeon | None) -> str:
    return _quest(dungeon.name, dungeon.text, dungeon.goal) if dungeon else _quest("", "", "")


def introduction(known: Knowledge, text: str) -> str:
    if known.challenge:
        return _(
            "One depth, one descent: bring up all the treasure you can. It counts double if your light "
            "never runs out, and a quarter more for each hero who lives. Turn back before Light, at the "
            "top left, falls to Way out."
        )
    if known.first_depth > PRIZE_DEPTH:
        said = [
            _("You start far below the Lamp. Take the stairs down from the last depth, and the run is won.")
        ]
    else:
        said = [_quest(known.title, text, known.goal)]
    if limit := known.options.descents:
        words = ngettext(
            "You have {count} descent, with {turns} turns of light.",
            "You have {count} descents, and the town can spare only {turns} turns of light for each.",
            limit,
        )
        said.append(words.format(count=limit, turns=ration.most(known.options)))
        said.append(_("Turn back before Light, at the top left, falls to Way out."))
    if terms.is_campaign(known):
        said.append(_("Free a depth's winch (W) to ride up, and to start there next time."))
    return " ".join(said)


def _quest(title: str, text: str, goal: str) -> str:
    if not (title or text):
        return _("Six depths down, the Undying Lamp is failing. Bring it up to the town.")
    return prose(text) or (_("Bring out what lies below.") if goal else _("Find the last stairs down."))
