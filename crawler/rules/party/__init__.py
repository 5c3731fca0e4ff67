"""The party's own affairs: gear, wounds, experience, and the people that it meets."""
