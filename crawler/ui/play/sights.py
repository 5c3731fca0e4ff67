"""What is on a square, in words: for looking, and for the text mode."""

from crawler.model.chart import KnownChest, KnownDoor
from crawler.model.depth_map import DOWN, FLOOR, MOSS, PILLAR, ROCK, RUBBLE, UP, WATER, WINCH
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.setup import FOLLOWER, PRIZE_DEPTH
from crawler.model.squares import FEET, Square, apart, offset
from crawler.rules.seeing import field_of_view
from crawler.text import ground
from crawler.text.grammar import capital
from crawler.text.language import _, plain, prose, sentences
from crawler.text.phrases import band_name, describe_monster, describe_trap, hero_title, item_name, label, say
from crawler.text.sounds import sounds_of
from crawler.ui.paint.bands import groups, sightings

GROUND = {
    FLOOR: N_("Floor."), UP: N_("Stairs up."), DOWN: N_("Stairs down."), WATER: N_("Shallow water."),
    WINCH: N_("A winch, in a shaft that leads up to the town."),
    MOSS: N_("Moss, and here and there a tuft of glowing fungus."),
    RUBBLE: N_("Rubble."), PILLAR: N_("A pillar."), ROCK: N_("Rock."),
}  # fmt: skip
LOCKS = {
    "untried": N_("A door that you have not tried."),
    "free": N_("A shut door."), "stuck": N_("A stuck door."),
    "locked": N_("A locked door."), "barred": N_("A door barred on one side."),
}  # fmt: skip


def points_of_interest(known: Knowledge) -> list[Square]:
    """Nearest first."""
    chart = known.chart
    places = {*chart.doors, *chart.traps, *chart.people, *chart.stairways, *chart.features}
    places |= {at for at, chest in chart.chests.items() if not chest.open} | (
        chart.clues.keys() - chart.solved
    )
    places |= {band.at for band in chart.bands.values()}
    if known.pursuit and known.pursuit.at is not None:
        places.add(known.pursuit.at)
    return sorted(places, key=lambda at: (apart(at, known.at), at))


def whereabouts(known: Knowledge, at: Square) -> str:
    """Such as "10 ft north, 20 ft east"."""
    east, south = offset(known.at, at)
    away = [
        _("{feet} ft {way}").format(feet=abs(far) * FEET, way=label("direction", on if far > 0 else back))
        for far, on, back in ((south, "south", "north"), (east, "east", "west"))
        if far
    ]
    return ", ".join(away) or _("here")


def describe(known: Knowledge, at: Square, numbers: bool = True) -> list[str]:
    chart, said = known.chart, _monsters(known, at, numbers)
    if known.pursuit and known.pursuit.at == at:
        said += follower_words(known)
    if at in chart.people:
        person = known.people[chart.people[at]]
        said.append(f"{plain(person.name)}: {label('role', person.role)}, {hero_title(known, person)}.")
    if at in chart.doors:
        said += _door(known, chart.doors[at])
    elif at in chart.chests:
        said += [_chest(chart.chests[at]), *_key(known, chart.chests[at])]
    elif feature := chart.features.get(at):
        said += filter(
            None, (f"{prose(feature.name, feature.name_id)}.", prose(feature.text, feature.text_id))
        )
        said.append(_("There is a choice to make here.") if feature.choices else _("It offers nothing now."))
    elif at not in chart.seen:
        said.append(_("Unexplored."))
    in_a_fight = ground.of_square(known, at)
    if not said or (in_a_fight and at not in chart.doors):
        said.append(_(GROUND[chart.mark(at)]))
    said += in_a_fight
    if chart.stairways.get(at) == WINCH:
        said.append(_winch(known, at))
    if (known.depth, at) == (PRIZE_DEPTH, known.lamp) and not known.pursuit:
        said.append(_("The Lamp is in it."))
    if at in chart.traps:
        said.append(trap_words(known, chart.traps[at]))
    if at in chart.clues:
        said.append(prose(chart.clues[at], chart.clue_ids.get(at, "")))
    for rule, sentence in (
        ("search.area", N_("Searched by: {names}.")),
        ("search.treasure-trap", N_("Checked for traps by: {names}.")),
        ("door.listen", N_("Listened at by: {names}.")),
    ):
        if tried := [
            plain(known.people[who].name) for who in chart.has_tried(rule, at) if who in known.people
        ]:
            said.append(_(sentence).format(names=", ".join(tried)))
    room = chart.entered.get(chart.room_of.get(at, -1))
    if room and room.name and len(said) == 1:
        said.append(prose(room.name, room.name_id) + (":" if room.text else "."))
        said += sentences(room.text, room.text_ids)
    return said


def _monsters(known: Knowledge, at: Square, numbers: bool) -> list[str]:
    said, encounter = [], known.encounter
    at = next((group.band.at for group in groups(known) if group.at == at), at)
    for name, band in sightings(known).items():
        if band.at != at or not band.kinds:
            continue
        present = (encounter and encounter.band == name) or at in field_of_view.view_on_chart(known)
        said.append(
            (_("Here: {band}.") if present else _("Last seen here: {band}.")).format(
                band=band_name(known, band.kinds)
            )
        )
        said += [
            f"{say(known, '{monster:Nom}', monster=kind)}: {describe_monster(known, kind)}."
            for kind in dict.fromkeys(band.kinds)
            if numbers
        ]
    return said


def follower_words(known: Knowledge) -> list[str]:
    return [
        _("The Snuffer."),
        prose(known.content.monsters[FOLLOWER].text),
    ]


def _winch(known: Knowledge, at: Square) -> str:
    if known.pursuit:
        return _("It will not bear the Lamp.")
    if known.winches.get(known.depth) == at:
        return _("You have freed it: the ride up takes a turn.")
    if known.challenge:
        return _("It is jammed. Freeing it takes a turn, and the ride up another.")
    return _("It is jammed. Freeing it takes a turn, and then a descent can start here.")


def _key(known: Knowledge, lock: KnownChest | KnownDoor) -> list[str]:
    locked = lock.locked and not lock.open if isinstance(lock, KnownChest) else lock.lock == "locked"
    return [_("Its key: {key}.").format(key=item_name(known, lock.key))] if locked and lock.key else []


def _chest(chest: KnownChest) -> str:
    if chest.loose:
        return _("Something lies on the floor.")
    if chest.open:
        return _("An empty chest.")
    return _("A locked chest.") if chest.locked else _("A chest.")


def _door(known: Knowledge, door: KnownDoor) -> list[str]:
    said = [
        _("An open door.") if door.open else _("A portcullis.") if door.portcullis else _(LOCKS[door.lock])
    ]
    said += _key(known, door)
    if door.portcullis and door.lock == "barred":
        said.append(_("It is a gate, which nobody can force: something elsewhere opens it."))
    if door.spiked or door.sealed:
        said.append(_("A spike holds it.") if door.spiked else _("A spell holds it."))
    if door.sign:
        said.append(prose(door.sign, door.sign_id))
    if door.heard and not door.open:
        sounds = sounds_of(known.content.monsters[kind] for kind in door.heard)
        said.append(_("Heard behind it: {sounds}.").format(sounds=sounds))
    return said


def trap_words(known: Knowledge, kind: str) -> str:
    name = _("Trap: {name}.").format(name=prose(known.content.traps[kind].name))
    return f"{name} {capital(numbers)}." if (numbers := describe_trap(known, kind)) else name
