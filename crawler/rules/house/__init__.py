"""The seven house rules. Each registers with `rules.core.hooks` under its own switch."""

from crawler.rules.house import all_out, battle_cry, dog, handedness, love, weapon_mastery, wizard_points

__all__ = ["all_out", "battle_cry", "dog", "handedness", "love", "weapon_mastery", "wizard_points"]
