from crawler.model.ability import Ability, Quality


class Guardian(Ability, frozen=True):
    label = "guardian"
    text = "It never pursues beyond its lair."
    qualities = (Quality.STAYS_IN_LAIR,)
