"""The town above the dungeon."""
