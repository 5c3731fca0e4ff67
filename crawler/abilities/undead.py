from crawler.model.ability import Ability, Quality


class Undead(Ability, frozen=True):
    label = "undead"
    threats = ("grasp",)
    text = "It makes no sound at a door, and no spell puts it to sleep or frightens it."
    qualities = (Quality.UNHEARD, Quality.SMELLS, Quality.FEARLESS, Quality.SLEEPLESS, Quality.LIFELESS)
