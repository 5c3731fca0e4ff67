from crawler.model.ability import Ability, Quality


class Silent(Ability, frozen=True):
    label = "silent"
    text = "It cannot be heard at a door."
    qualities = (Quality.UNHEARD, Quality.VOICELESS)
