"""What can be seen from a square, and how what is seen or told gets on the party's chart."""
