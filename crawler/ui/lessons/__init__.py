"""The lessons on screen: their menu, and the game screen with a tutor beside it."""

from crawler.ui.lessons.menu import open_lessons

__all__ = ["open_lessons"]
