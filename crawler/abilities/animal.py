from crawler.model.ability import Ability, Quality


class Animal(Ability, frozen=True):
    label = "animal"
    text = "Only a spell lets you talk to it."
    qualities = (Quality.BEAST, Quality.SMELLS)
