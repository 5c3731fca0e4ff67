from crawler.model.ability import Ability, Quality


class Flanker(Ability, frozen=True):
    label = "flanks"
    threats = ("rush",)
    text = "It reaches the back rank."
    qualities = (Quality.REACHES_BACK_RANK,)
