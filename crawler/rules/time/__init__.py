"""What goes by the clock: light, rest, meals and days."""
