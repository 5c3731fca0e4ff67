"""Many games played by the bot, and what they add up to."""
