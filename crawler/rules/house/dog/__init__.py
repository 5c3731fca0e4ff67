"""The ranger's dog: its obedience, its ten commands, and its keeping."""

from crawler.rules.house.dog import fighting, keeping, tricks

__all__ = ["fighting", "keeping", "tricks"]
