"""Walking, arriving, and what is seen or found on the way."""

from crawler.model.errors import N_
from crawler.model.events import exploring
from crawler.model.events.bands import BandSeen
from crawler.model.events.fights import EncounterBegan
from crawler.text.language import _, prose, sentences
from crawler.text.narration import relics
from crawler.text.narration.log import Entry, Log, tells
from crawler.text.nouns import say

_CLUE, _CHEST, _PERSON = "search.area", "search.treasure-trap", "people.talk"
_NOTICED = N_("After {feet} ft something catches your eye.")
_STOPS: dict[exploring.Stop, str] = {
    "rate": N_("You walk {feet} ft."),
    "wall": N_("You walk {feet} ft to a wall."),
    "junction": N_("You walk {feet} ft to a junction."),
    "door": N_("You walk {feet} ft to a door."),
    "stuck": N_("You walk {feet} ft to a door."),
    "threshold": N_("You walk {feet} ft to a room's threshold."),
    "exit": N_("You walk {feet} ft and draw level with a way out."),
    "creature": N_("After {feet} ft you stop short: you are not alone."),
    "chest": N_("You walk {feet} ft to a chest."),
    "stairs": N_("You walk {feet} ft and stop in sight of stairs."),
    "winch": N_("After {feet} ft you see a winch, in a shaft that leads up to the town."),
    "clue": _NOTICED,
    "feature": _NOTICED,
    "trigger": N_("After {feet} ft something happens."),
    "person": N_("After {feet} ft you see someone."),
    "trap": N_("After {feet} ft something goes click."),
    "arrived": N_("You walk {feet} ft and arrive."),
    "blocked": N_("After {feet} ft you find the way blocked."),
}
_FINDS = {
    "feature": (N_("{who} makes out something more: there is a new choice!"), N_("There is a new choice.")),
    "trap": (N_("{who} finds a trap: {trap}!"), N_("A trap is now marked on your map: {trap}.")),
    "door": (N_("{who} finds a secret door!"), N_("A secret door is now marked on your map.")),
    "cache": (N_("{who} finds a hidden cache!"), N_("A hidden cache is now marked on your map.")),
}


@tells(exploring.Walked)
def _walked(log: Log, event: exploring.Walked) -> None:
    if log.walk_began is None:
        log.walk_began = len(log.entries)
        if log.running is False:
            log.say(_("You close in."), "quiet", "combat.ranks")


@tells(exploring.Stopped)
def _stopped(log: Log, event: exploring.Stopped) -> None:
    """Told before the things that were seen on the way."""
    began, why = log.walk_began, event.why
    if not event.feet:
        if why not in ("stuck", "creature"):  # which tell themselves
            log.say(_("You get no farther."), "quiet", "move.explore")
        return
    later = log.entries[began:] if began is not None else []
    del log.entries[len(log.entries) - len(later) :]
    if log.running:
        log.say(_("You run {feet} ft."), "plain", "encounter.evade", feet=event.feet)
    else:
        template = _NOTICED if why == "chest" and log.every(exploring.ChestSeen) else _STOPS[why]
        log.say(_(template), "quiet", "move.explore", feet=event.feet)
    log.entries += later
    log.new_paragraph()


@tells(exploring.Arrived)
def _arrived(log: Log, event: exploring.Arrived) -> None:
    if event.by_winch:
        words = (
            _("The winch lowers you to depth {depth}.")
            if event.depth
            else _("The winch hauls you up to the town.")
        )
        log.say(words, "good", "town.winch", depth=event.depth)
    elif event.depth:
        alone = log.known.last_depth == 1
        words = _("You come down the stairs.") if alone else _("The stairs bring you to depth {depth}.")
        log.say(words, depth=event.depth)
    else:
        log.say(_("You climb out into the open air, and make for town."), "good", "town.inn")
    log.read_out(event.text, text_id=event.text_id)


@tells(exploring.RoomEntered)
def _room(log: Log, event: exploring.RoomEntered) -> None:
    """A room is described before the chests, clues and people that were glimpsed from its door."""
    glimpsed: list[Entry] = []
    while log.entries and log.entries[-1].rule in (_CLUE, _CHEST, _PERSON):
        glimpsed.insert(0, log.entries.pop())
    name, said = prose(event.name, event.name_id), sentences(event.text, event.text_ids)
    if name and said:
        log.say(_("{room:Nom}: {text}"), "story", room=name, text=said.pop(0))
    elif name:
        log.say(_("{room:Nom}."), "story", room=name)
    log.entries += [Entry(text, "story") for text in said if text] + glimpsed


@tells(exploring.ClueSeen)
def _clue(log: Log, event: exploring.ClueSeen) -> None:
    if event.text:
        several = _("{text} You notice this in {amount} places.")
        log.count("{text}", several, "story", _CLUE, text=prose(event.text, event.text_id))


@tells(exploring.ChestSeen)
def _chest_seen(log: Log, event: exploring.ChestSeen) -> None:
    if any(taken.at == event.at for taken in log.every(exploring.ChestOpened)):
        return
    if event.loose:
        several = _("Something lies on the floor in {amount} places.")
        log.count(_("Something lies on the floor."), several, "plain", _CHEST)
    else:
        log.count(_("There is a chest."), _("There are {amount} chests."), "plain", _CHEST)


@tells(exploring.ChestOpened)
def _chest_opened(log: Log, event: exploring.ChestOpened) -> None:
    log.read_out(event.text)
    if event.gold and event.items:
        template = _("You take {gold} gold, and with it {items}.")
    elif event.gold or event.items:
        template = _("You take {gold} gold.") if event.gold else _("You take {items}.")
    else:
        log.say(_("There is nothing worth taking."), "quiet")
        return
    if not (event.loose or event.text):
        log.say(_("The lid comes up."), "quiet")
    elif not (event.dropped or event.text):
        log.say(_("A lucky find!"), "good")
    log.say(template, "good", "xp.award", gold=event.gold, items=event.items)
    relics.explain(log, () if event.dropped else event.items)
    if log.known.goal in event.items:
        log.say(_("This is what you came for. Now bring it out!"), "good", "run.end")


@tells(BandSeen)
def _band_seen(log: Log, event: BandSeen) -> None:
    sighting = event.sighting
    if not sighting or any(met.band == event.band for met in log.every(EncounterBegan)):
        return
    before = [seen.sighting for seen in log.earlier(BandSeen) if seen.band == event.band]
    if any(before) and not event.sensed and not any(seen and seen.peaceful for seen in before):
        return  # they have only moved
    if event.sensed:
        several = _("You sense {band} nearby, in each of {amount} places.")
        log.count(_("You sense {band} nearby."), several, "danger", "encounter.surprise", band=sighting.kinds)
    elif not sighting.peaceful:
        several = _("You catch sight of {band}, in each of {amount} places.")
        log.count(_("You catch sight of {band}."), several, "danger", "", band=sighting.kinds)


@tells(exploring.Searched)
def _searched(log: Log, event: exploring.Searched) -> None:
    if event.found:
        return
    searchers = {who for it in log.whole if isinstance(it, exploring.Tried) for who in it.who}
    if not event.objects and len(searchers) == 1:
        log.say(_("{who} searches alone, and finds nothing."), "quiet", "search.area", who=searchers.pop())
        return
    if not event.objects:
        template = _("You search {squares} {squares:square/squares} and find nothing.")
    elif event.squares:
        template = _("You search the place and check the catch for traps, but find nothing.")
    else:
        template = _("You check the catch for traps and find nothing.")
    log.say(template, "quiet", "search.area", squares=event.squares)


@tells(exploring.Found)
def _found(log: Log, event: exploring.Found) -> None:
    found, marked = _FINDS[event.what]
    trap = log.known.content.traps.get(event.kind)
    rule = f"search.{trap.kind}-trap" if trap else "search.secret-door"
    find = say(log.known, _(found if event.who else marked), who=event.who, trap=event.kind)
    log.count("{text}", _("{text} There are {amount} of them."), "good", rule, text=find)


@tells(exploring.TrapSprung)
def _sprung(log: Log, event: exploring.TrapSprung) -> None:
    text = log.known.content.traps[event.kind].text
    template = _("{who:A} springs a trap!") if text else _("{who:A} springs a trap: {trap}!")
    log.say(template, "danger", "trap.trigger", who=event.who, trap=event.kind)
    log.read_out(text, "trap.damage")


@tells(exploring.TrapDisarmed)
def _disarmed(log: Log, event: exploring.TrapDisarmed) -> None:
    if event.success:
        log.say(_("{who} disarms the trap."), "good", "trap.disarm", who=event.who)
    else:
        log.say(_("The trap is beyond {who}, and stays armed."), "bad", "trap.disarm", who=event.who)
