"""The footer's hint for a relic that would serve now."""

from collections.abc import Iterator

from crawler.bot.relics import Relics
from crawler.model.commands import Command
from crawler.model.errors import N_
from crawler.rules.relics.using import usable
from crawler.rules.verbs import allowed
from crawler.text.language import _
from crawler.text.nouns import say
from crawler.ui.actions import Action
from crawler.ui.play.alarm import shortage
from crawler.ui.play.surroundings import Advice, Surroundings, Worded

USE = Worded((Action.USE,), N_("use a relic"))


def with_a_relic(here: Surroundings) -> Iterator[Advice]:
    known, doors = here.known, here.chart.doors
    if not usable(known):
        return
    heard = [at for at in here.things if at in doors and doors[at].heard]
    otherwise = Command.at("open", heard[0]) if heard else Command("wait", ())
    for command, *_why in Relics().instead_of(known, otherwise, homeward=bool(shortage(known))):
        if command.verb == "use" and allowed(known, command):
            yield Advice(USE, say(known, _("{item:The} would serve now."), item=command.words[0]))
            return
