"""Threats: shown, answered and carried out."""

from crawler.model.errors import N_
from crawler.model.events.threats import Answered, ThreatEnded, Threatened
from crawler.model.threat import Answer, ThreatKind
from crawler.rules.combat.threats.kinds import ANSWER_RULE, RULE
from crawler.text import threats
from crawler.text.language import _
from crawler.text.narration.log import Log, tells

_WORKED: dict[Answer, str] = {
    "cover": N_("{who} steps in the way of {target:the}."),
    "pin": N_("{who} pins {target:the} down."),
    "backstab": N_("{who} slips behind {target:the}."),
    "break": N_("{who} stops {target:the} with a word."),
    "turn": N_("{who} turns {target:the} away."),
}
_FAILED: dict[Answer, str] = {
    "pin": N_("{who} fails to pin {target:the} down."),
    "backstab": N_("{who} is caught slipping behind {target:the}."),
    "break": N_("{who} speaks a word against {target:the}, and it fizzles."),
    "turn": N_("{who} fails to turn {target:the} away."),
}
# The other kinds are told by what they do.
_CARRIED_OUT: dict[ThreatKind, str] = {
    "crush": N_("{who:The} {who:brings/bring} the crushing blow down."),
    "rush": N_("{who:The} {who:bursts/burst} through to {target}."),
    "volley": N_("{who:The} {who:lets/let} the volley fly."),
    "grasp": N_("{who:The} {who:clutches/clutch} at {target}."),
    "call": N_("{who:The} {who:calls/call} for help."),
}


@tells(Threatened)
def _threatened(log: Log, event: Threatened) -> None:
    if sentence := threats.SENTENCES.get(event.threat.kind):
        log.say(_(sentence), "bad", RULE, **threats.details(event.who, event.threat))


@tells(Answered)
def _answered(log: Log, event: Answered) -> None:
    if sentence := (_WORKED if event.stopped else _FAILED).get(event.answer):
        log.say(_(sentence), "good" if event.stopped else "bad", ANSWER_RULE, who=event.who, target=event.foe)


@tells(ThreatEnded)
def _ended(log: Log, event: ThreatEnded) -> None:
    if (threat := event.carried_out) and threat.kind in _CARRIED_OUT:
        log.new_paragraph()
        log.say(_(_CARRIED_OUT[threat.kind]), "bad", RULE, **threats.details(event.who, threat))
