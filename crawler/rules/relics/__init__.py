"""Relics, a module for each subject. They register with the hooks, and with `using`, as they are imported."""

from crawler.rules.relics import (
    dog,
    doors,
    fights,
    flight,
    light,
    listening,
    magic,
    parley,
    rest,
    searching,
    town,
    wanderers,
)

__all__ = [
    "dog",
    "doors",
    "fights",
    "flight",
    "light",
    "listening",
    "magic",
    "parley",
    "rest",
    "searching",
    "town",
    "wanderers",
]
