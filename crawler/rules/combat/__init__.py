"""Encounters, round by round."""
