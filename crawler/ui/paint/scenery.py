"""The two pictures that are not maps: the town, and the torch on the title screen."""

from crawler.ui.paint.rows import Row, centred

_TOWN = r"""
     .        *               .            *
  *        .        /\              .
        _          /  \     *    (
   ____| |__      | () |        __)____
  /         \     |    |  __   /       \
 /___________\ ___|    |_/  \_/_________\
  | o  _  o | /   | /\ | |  |  | o   o |
  |   | |   | | o | || | |o |  |   _   |
__|___|_|___|_|___|_||_|_|__|__|__| |__|__
"""
TOWN_WIDTH = max(map(len, _TOWN.splitlines()))
_TORCH = r"""
   )
  ( (
 ( ) )
  \_/
   |
"""


def _picture(art: str, lights: dict[str, str], width: int) -> list[Row]:
    lines = art.strip("\n").splitlines()
    span = max(map(len, lines))
    return [centred([(mark, lights.get(mark, "dim")) for mark in line.ljust(span)], width) for line in lines]


def town(width: int) -> list[Row]:
    return _picture(_TOWN, {"o": "title", "*": "rule", ".": "faint"}, width)


def torch(width: int) -> list[Row]:
    return _picture(_TORCH, {"(": "bad", ")": "title"}, width)
