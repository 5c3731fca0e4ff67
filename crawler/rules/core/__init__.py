"""What every rule uses: the referee and the dice, constants, the party's chances, and the hooks."""
