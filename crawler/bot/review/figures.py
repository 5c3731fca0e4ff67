"""A review as plain data, for `--json`."""

from typing import Any

from crawler.bot.review import luck, wording
from crawler.bot.review.judging import Finding, Review, Tried
from crawler.bot.review.way_names import name_among
from crawler.model.knowledge import Knowledge
from crawler.rules.time import light


def figures(known: Knowledge, review: Review) -> dict[str, Any]:
    assert known.ending
    return {
        "outcome": known.ending.outcome,
        "verdict": review.verdict,
        "turn": review.deciding.moment.known.next_turn if review.deciding else None,
        "text": " ".join(wording.verdict(known, review)),
        "method": wording.method(review),
        "moments": [_moment(known, it) for it in review.findings],
    }


def _moment(last: Knowledge, it: Finding) -> dict[str, Any]:
    moment, known, outcome = it.moment, it.moment.known, it.moment.outcome
    return {
        "turn": known.next_turn,
        "position": moment.position,
        "kind": moment.kind,
        "verdict": it.verdict,
        "judged_by": it.stake,
        "depth": known.depth,
        "light": light.turns_of_light(known),
        "heroes": [{"name": hero.name, "hp": hero.hp, "max_hp": hero.max_hp} for hero in known.heroes],
        "foes": moment.foes,
        "lost": [known.people[who].name for who in outcome.lost],
        "wounds": outcome.wounds,
        "dice": {
            sort: count._replace(expected=round(count.expected, 2))._asdict()
            for sort, count in luck.dice_of(moment.events).items()
        },
        "choices": [_choice(it, one) for one in filter(None, [it.chosen, *it.others])],
        "text": wording.tell(last, it).advice,
    }


def _choice(it: Finding, one: Tried) -> dict[str, Any]:
    return {
        "name": name_among(it, one),
        "chosen": one is it.chosen,
        "tries": len(one.outcomes),
        **{stake: one.count(stake) for stake in ("lived", "whole", "won")},
        "beat_them": one.beat_them,
    }
