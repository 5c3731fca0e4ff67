from crawler.model.ability import Ability, Quality


class Talker(Ability, frozen=True):
    label = "talks"
    threats = ("call",)
    text = "It can be talked round or bribed."
    qualities = (Quality.TALKS,)
