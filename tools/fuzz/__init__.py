"""Random input through every screen, and SIGKILL at random moments. Run it as `python -m tools.fuzz`."""
