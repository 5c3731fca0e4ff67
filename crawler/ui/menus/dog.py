"""The dog's sheet and commands; in town, its training and drill."""

from crawler.model.creatures import Dog
from crawler.model.dice import highest, parse_dice
from crawler.model.knowledge import Knowledge
from crawler.model.party import DOG_FOOD
from crawler.parties import advancement
from crawler.rules.combat import numbers
from crawler.rules.core import chances
from crawler.rules.core.referee import total_of
from crawler.rules.house.dog import keeping, kennel, tricks
from crawler.rules.house.dog.obedience import obedience_to
from crawler.text import odds
from crawler.text.labels import in_gold, on_or_off
from crawler.text.language import _, prose
from crawler.text.phrases import label, name_of
from crawler.ui.menus.menu import Choice, Menu, lettered, line
from crawler.ui.menus.sheet import facts
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller


def sheet(known: Knowledge, dog: Dog) -> list[Row]:
    years, months = divmod(keeping.age(known, dog), 12)
    needed = advancement.dog_xp_for(dog.level + 1) if dog.level < advancement.DOG_LEVELS else None
    return [
        facts(
            (_("Level"), dog.level),
            (_("HP"), f"{dog.hp}/{dog.max_hp}"),
            (_("Attack"), total_of(numbers.attack(known, dog))),
            (_("Defence"), total_of(numbers.defence(known, dog))),
            (_("XP"), f"{dog.xp}/{needed}" if needed else dog.xp),
        ),
        facts(
            (_("Age"), _("{years} y {months} m").format(years=years, months=months)),
            (_("Master"), name_of(known, dog.master)),
            (_("Food"), known.party.pack.get(DOG_FOOD, 0)),
            *([(_("Missed meals"), dog.missed_meals)] if dog.missed_meals else []),
        ),
    ]


def commands(controller: Controller) -> Menu:
    known, dog = controller.known, controller.known.party.dog
    if not dog:
        return _kennel(controller)
    choices = []
    by_spell = tricks.TRICKS if chances.spell_in_force(known, "speak") else ()
    for trick in dict.fromkeys([*dog.tricks, *by_spell]):
        name, detail = label("trick", trick), [line(label("trick-text", trick))]
        target = obedience_to(dog, trick)
        obedience = f"{target}%" if trick in dog.tricks else _("{chance}% by spell").format(chance=target)
        detail.append(line(odds.obeying(target), "rule"))
        if not known.depth:
            choices.append(
                controller.choice(
                    _("Drill for a day: {command}").format(command=name),
                    f"dog drill {trick}",
                    obedience,
                    detail,
                )
            )
        elif trick in dog.doing:
            title = _("{word} (releases: {command})").format(word=label("release", trick), command=name)
            choices.append(
                controller.choice(title, f"dog {tricks.RELEASE_WORDS[trick]}", _("obeying"), detail)
            )
        else:
            choices.append(controller.choice(name, f"dog {trick}", obedience, detail))
    if not known.depth:
        ready = kennel.is_ready(dog) or kennel.has_room(dog)
        choices.insert(
            0,
            Choice(
                _("Train a level and a new command"),
                controller.opener(_training, dog),
                ink="good" if ready else "text",
            ),
        )
    eager = controller.choice(
        _("Set it on foes in every fight"),
        f"dog standing {'off' if dog.eager else 'on'}",
        on_or_off(dog.eager),
    )
    title = f"{name_of(known, dog.id)}, {prose(known.content.breeds[dog.breed].name)}"
    return Menu(title, lettered([*choices, eager]), sheet(known, dog), width=72)


def _training(controller: Controller, dog: Dog) -> Menu:
    choices = [
        Choice(
            label("trick", trick),
            controller.opener(_teacher, dog, trick),
            detail=[line(label("trick-text", trick))],
            why_not=controller.why_not(f"dog train {trick}"),
        )
        for trick in tricks.TRICKS
        if trick not in dog.tricks
    ]
    text = [
        line(
            _("Each level ages it. It dies five months after the ninth, which you may decline."),
            "dim",
        )
    ]
    return Menu(_("Train a level and a new command"), choices, text, width=72)


def _teacher(controller: Controller, dog: Dog, trick: str) -> Menu:
    def teacher(title: str, word: str, dice: str) -> Choice:
        count, _sides, plus = parse_dice(dice)
        obeys = _("Its obedience will be {least}–{most}%.").format(least=count + plus, most=highest(dice))
        price = 0 if kennel.has_room(dog) else kennel.fee(dog, bool(word))
        return controller.choice(
            title,
            f"dog train {trick} {word}",
            in_gold(price),
            [line(obeys)],
            then="back",
        )

    choices = [teacher(_("The ranger teaches it"), "", advancement.SELF_TAUGHT)]
    if not kennel.has_room(dog):  # its first commands are the ranger's to teach
        choices.append(teacher(_("A trainer teaches it"), "trainer", kennel.TRAINER))
    return Menu(label("trick", trick), choices)


def _kennel(controller: Controller) -> Menu:
    choices = [
        controller.choice(
            prose(breed.name),
            f"dog get {name}",
            in_gold(breed.price),
            [
                line(
                    _("Attack {attack}, defence {defence}.").format(
                        attack=breed.attack, defence=breed.defence
                    )
                )
            ],
        )
        for name, breed in controller.known.content.breeds.items()
    ]
    return Menu(
        _("The kennel"),
        [*choices, controller.choice(_("an old stray, untrained"), "dog get stray", _("free"))],
    )
