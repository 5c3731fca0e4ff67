from crawler.model.ability import Ability


class Bony(Ability, frozen=True):
    label = "bony"
    text = "Missiles do it half damage."

    def damage_stopped(self, damage: int, missile: bool) -> int:
        return damage // 2 if missile else 0
