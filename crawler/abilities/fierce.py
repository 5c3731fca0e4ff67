from crawler.model.ability import Ability, Quality


class Fierce(Ability, frozen=True):
    label = "fierce"
    text = "It attacks on sight."
    qualities = (Quality.ATTACKS_ON_SIGHT,)
