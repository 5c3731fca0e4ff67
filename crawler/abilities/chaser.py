from crawler.model.ability import Ability, Quality


class Chaser(Ability, frozen=True):
    label = "relentless"
    text = "It keeps hunting after losing sight of you."
    qualities = (Quality.KEEPS_HUNTING,)
