"""Whole maps as pictures, for a terminal or for print, in the referee's version or the players'."""
