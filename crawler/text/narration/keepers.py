"""What the party hears of the Lamp's keeper."""

from crawler.model.errors import N_
from crawler.model.events.keepers import KeeperLearned
from crawler.text.language import _, prose
from crawler.text.narration.log import Log, tells

RULE = "lamp.keeper"
_SOURCES = {
    "room": N_("Someone has scratched on the wall: “{words}”"),
    "person": N_("{who} adds: “{words}”"),
    "tavern": N_("In the tavern they say: “{words}”"),
}


@tells(KeeperLearned)
def _learned(log: Log, event: KeeperLearned) -> None:
    note, words = event.note, prose(event.note.text, event.note.text_id)
    if event.source in _SOURCES and log.follows(KeeperLearned):
        log.say(_("“{words}”"), "story", RULE, words=words)
    elif event.source in _SOURCES:
        teller = {"who": event.who} if event.source == "person" else {}
        log.say(_(_SOURCES[event.source]), "story", RULE, words=words, **teller)
    else:
        log.read_out(note.text, RULE, note.text_id)
    if event.fact in ("name", "counter") and not log.coming(KeeperLearned):
        log.say(_("What you know of the Lamp's keeper is kept with the party's sheets."), "rule", RULE)
