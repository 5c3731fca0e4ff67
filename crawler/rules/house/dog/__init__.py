"""The ranger's dog: its obedience, its ten commands, and its keeping."""

from crawler.rules.house.dog import keeping, tricks

__all__ = ["keeping", "tricks"]
