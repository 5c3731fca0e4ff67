"""The seven house rules. Each plugs into the points of `rules.points` under its own switch."""

from crawler.rules.house import all_out, battle_cry, dog, handedness, love, weapon_mastery, wizard_points

__all__ = ["all_out", "battle_cry", "dog", "handedness", "love", "weapon_mastery", "wizard_points"]
