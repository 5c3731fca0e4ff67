"""spell.cast: spells, and the potions and scrolls that hold them."""
