"""Monsters outside an encounter: how they arrive, and how they roam."""
