"""What perks do beyond their bonuses. Each module registers with `rules.core.hooks`."""

from crawler.rules.party.perk_effects import blows, finding, mags, protecting

__all__ = ["blows", "finding", "mags", "protecting"]
