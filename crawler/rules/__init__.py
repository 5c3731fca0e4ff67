"""What happens: each rule reads the world, rolls, and emits events. Start reading at `game`."""

# The house rules and the relics register with the other rules' hooks as they are imported.
from crawler.rules import house as house
from crawler.rules import relics as relics
