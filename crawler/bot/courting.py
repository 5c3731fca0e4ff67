"""Love in town: the bot is sociable, sends posies where there is hope, and resists where there is none."""

from crawler.bot.choice import Choices, say
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.rules.house import love
from crawler.rules.party import people


def choices(known: Knowledge) -> Choices:
    if not known.options.love:
        return
    townsfolk = people.at_hand(known)
    for person in townsfolk:
        if person.id not in known.talked:
            kin = [hero for hero in known.heroes if hero.race == person.race and love.drawn(hero, person)]
            yield say(N_("Passing the time of day."), "talk", person.id, *(hero.id for hero in kin[:1]))
    for passion in known.loves:
        hero, beloved = known.people[passion.who], known.people[passion.target]
        if hero.role != "hero" or love.between(known, beloved.id, hero.id):
            continue
        taken = any(other.who == beloved.id for other in known.loves)
        hopeful = beloved.race == hero.race and love.drawn(beloved, hero) and not taken
        if not hopeful:
            yield say(N_("It can come to nothing: trying to get over it."), "resist", hero.id, beloved.id)
        elif beloved.role in ("hero", "townsfolk") and not known.deeds_in_mind(beloved.id, hero.id):
            why = N_("A posy may win a heart.")
            yield say(why, "gift", hero.id, beloved.id)
            if people.GIFT not in known.party.pack:
                yield say(why, "buy", people.GIFT)
