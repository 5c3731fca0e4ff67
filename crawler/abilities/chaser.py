from crawler.model.ability import Ability, Quality


class Chaser(Ability, frozen=True):
    label = "relentless"
    threats = ("rush",)
    text = "It keeps hunting after losing sight of you."
    qualities = (Quality.KEEPS_HUNTING,)
