"""What exists: the dungeon, the party, its knowledge, commands and events."""
