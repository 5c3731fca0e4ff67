from crawler.model.ability import Ability, Number
from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge


class Bloodscent(Ability, frozen=True):
    bonus: Number = 2

    label = "smells blood"
    text = "It has +{bonus} to attack while any hero has half their hit points or fewer."

    def attack_bonus(self, known: Knowledge) -> int:
        bleeding = any(map(is_bleeding, known.heroes))
        return self.bonus if bleeding else 0


def is_bleeding(hero: Hero) -> bool:
    return 2 * hero.hp <= hero.max_hp
