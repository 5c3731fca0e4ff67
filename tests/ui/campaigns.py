"""The campaign on a small map."""

from msgspec.structs import replace

from crawler.model.party import TORCH
from crawler.rules.campaign import terms
from crawler.rules.preparing import prepare
from tests.scenes import small_map


def lamp_at(x, y):
    return f'goal = "undying-lamp"\n[[chest]]\nat = [{x}, {y}]\nitems = ["undying-lamp"]'


def campaign(grid, extra="", torches=0, **rules):
    """A small map that counts as the generated depths do, since it has no name."""
    rules = {"wandering_chance": 0, "dog": False, "love": False, "descents": terms.DESCENTS} | rules
    setup = prepare("campaign", replace(small_map(grid, extra), name=""), rules=rules)
    setup.company.pack[TORCH] = torches or setup.company.pack[TORCH]
    return setup
