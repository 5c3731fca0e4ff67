"""What spells do besides wounding and healing."""

from crawler.model.errors import N_
from crawler.model.events import spells
from crawler.text.language import _
from crawler.text.narration.log import Log, tells

_LAID = {
    "burn": N_("{who:A} will be hurt every round: {spell}."),
    "blast": N_("A spark settles by {who:a}, and swells."),
    "link": N_("{who:A} will feel the wounds of the others."),
    "curse": N_("{who:A} is weakened: {spell}."),
    "silence": N_("{who:A} is in a stupor."),
    "regrow": N_("{who} will heal a little every round."),
    "spare": N_("{who} will stay up after the next deadly wound."),
    "haste": N_("{who} has a further blow every round."),
    "decoy": N_("A phantom steps in front of {who}."),
    "sanctuary": N_("No blow can touch {who} for now."),
}
_WORKED = {
    "blast": N_("The spark bursts."),
    "charm": N_("{who:A} turns on a companion."),
    "wall": N_("The way is barred, and they can come no nearer."),
    "screen": N_("The wind takes the shot of {who:a}."),
    "sanctuary": N_("{who:A} cannot bring the blow down."),
    "decoy": N_("{who:A} strikes a phantom, and it is gone."),
    "swap": N_("{who} is suddenly in the back rank."),
    "spare": N_("{who} should have fallen, and stands."),
    "tunnel": N_("The rock runs like wax, and leaves a passage."),
    "guide": N_("The way towards the stairs down appears on your map."),
    "delay": N_("What follows you turns aside after a false light."),
    "hide": N_("Wanderers pass close by, and miss you."),
    "camp": N_("Wanderers pass close by, and miss you."),
    "snare": N_("What you made ready goes off: {spell}."),
}


@tells(spells.Bespelled)
def _laid(log: Log, event: spells.Bespelled) -> None:
    if event.until and (template := _LAID.get(log.known.content.spells[event.spell].effect)):
        log.say(_(template), "good", "spell.cast", who=event.who, spell=event.spell)


@tells(spells.SpellWorked)
def _worked(log: Log, event: spells.SpellWorked) -> None:
    if template := _WORKED.get(log.known.content.spells[event.spell].effect):
        who = {"who": event.who} if event.who else {}
        log.say(_(template), "good", "spell.cast", spell=event.spell, **who)
