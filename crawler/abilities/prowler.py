from crawler.model.ability import Ability, Quality


class Prowler(Ability, frozen=True):
    label = "prowls"
    text = "It leaves its lair when it hears a door being forced."
    qualities = (Quality.COMES_TO_NOISE,)
