"""What happens: each rule reads the world, rolls, and emits events. Start reading at `game`."""

# The house rules, the relics and the perks register with the other rules' hooks as they are imported.
from crawler.rules import house as house
from crawler.rules import relics as relics
from crawler.rules.party import perk_effects as perk_effects
