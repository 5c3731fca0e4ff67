"""A run in files that other programs show."""
