"""Menus. Each is data built from what is known now, shown on screen or read out as text."""
