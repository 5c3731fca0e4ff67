"""What a table of players sees: their own screen, and a roll made a hundred times."""
