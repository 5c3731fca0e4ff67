"""What is said of a run that is over: how it ended, what became of each hero, and the score."""
