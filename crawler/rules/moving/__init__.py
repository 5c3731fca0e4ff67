"""Moving the party: the commands, the routes that they plan, and the walking of them."""
