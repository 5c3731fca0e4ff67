"""Doors: opening, locks, spikes, listening, and their swinging shut."""
