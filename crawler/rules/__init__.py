"""What happens: each rule reads the world, rolls, and emits events. Start reading at `game`."""

# The house rules plug into the other rules' named points as they are imported.
from crawler.rules import house as house
