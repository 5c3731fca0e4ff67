from crawler.model.ability import Ability, Quality


class Hands(Ability, frozen=True):
    label = "has hands"
    text = "It fights with its hands."
    qualities = (Quality.HAS_HANDS,)
    goes_without_saying = True
