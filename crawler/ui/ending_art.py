"""A small picture for each ending, and its colour."""

from typing import NamedTuple

from crawler.text.endings.ways import Way
from crawler.ui.paint.rows import Row, fit

WIDTH = 21
_PARTY = "@@@@@@"  # drawn with one for each who lives


class Art(NamedTuple):
    ink: str  # of the title, and of any glyph that has no other
    inks: dict[str, str]  # glyphs -> their ink
    picture: str


ART: dict[Way, Art] = {
    "lamp": Art("gold", {"\\/·": "door", "▄█": "memory_mark", "╭╮╰╯━○": "lit_mark"}, r"""
  ·   \   │   /   ·
    \   ╭─○─╮   /
 ─  ─  ╭╯ ▲ ╰╮  ─  ─
       │ (●) │
    /  ╰━━━━━╯  \
 ▄█▄   @@@@@@    ▄█▄
▄█▒█▄▄▄▄▄▄▄▄▄▄▄▄▄█▒█▄
"""),
    "deep": Art("rule", {"▄█▀": "memory_mark", "≈": "water", "*": "gold"}, r"""
██▀▀▀█▀▀▀▀██▀▀▀█▀▀▀██
█▄         ▀        ▀
███▄
█████▄ @@@@@@ *
█████████████▄  ·   ·
≈≈ ≈≈≈ ≈≈≈≈ ≈≈*≈≈ ≈≈≈
  ≈  ·  ≈≈  ·  * ≈
"""),
    "prize": Art("gold", {"╭╮╰╯━│▒": "door", "◆": "rule", "\\/·": "lit_mark"}, r"""
   ·    \   /    ·
     *  ─ ◆ ─  *
        /   \
    $ $$$ $ $$$ $
  ╭━━━━━━━○━━━━━━━╮
  │▒▒▒▒▒▒▒│▒▒▒▒▒▒▒│
  ╰━━━━━━━━━━━━━━━╯
"""),
    "through": Art("good", {"▄█▀": "memory_mark", "·": "gold", "─━": "lit_mark"}, r"""
     ▄▄███████▄▄
   ▄██▀▀  ·  ▀▀██▄
   ██  ·  ·  ·  ██
   ██ ·  ───  · ██
   ██   ─────   ██
   ██  ━━━━━━━  ██
"▄▄██" @@@@@@  "██▄▄"
"""),
    "slain": Art("danger", {"▄█▀": "text", "─━": "dim"}, r"""
      ▄▄█████▄▄
     ███████████
     █▀ ▀███▀ ▀█
     █▄ ▄█▀█▄ ▄█
      ▀██▄▄▄██▀
 ○━+───█ █ █ █───+━○
    ·  . · .· .  ·
"""),
    "trap": Art("bad", {"▄█▀": "memory_mark", "▲│": "text", "·": "danger", "\\/": "door"}, r"""
          ^
▄▄▄▄▄▄         ▄▄▄▄▄▄
█████ \       / █████
█████  \     /  █████
█████ ▲ ▲ ▲ ▲ ▲ █████
█████ │·│ │·│·│ █████
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
"""),
    "dark": Art("memory_mark", {"●": "danger", "·": "bad", "()": "dim", "│": "faint"}, r"""
  · ·      )     ● ●
          (
 ● ●       )   · ·
          ▄
     · ·  █       · ·
          │   ● ●
  ● ●     │
"""),
    "lamp lost": Art("door", {"▄█": "memory_mark", "●": "gold", "%": "text", "<": "rule"}, r"""
                   <
                  ▄██
 \  │  /        ▄████
  ╭───╮       ▄██████
─ │ ● ○ ─   ▄████████
  ╰───╯ % ▄██████████
▄▄▄▄▄▄▄▄▄████████████
"""),
    "snuffed": Art("secret", {"▒": "story", "●": "gold", "╭╮╰╯─": "dim", "○": "hero"}, r"""
    ·  ▒▒▒▒▒▒▒  ·
  ·  ▒▒▒ ○▒○ ▒▒▒  ·
   ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
  ▒▒▒   ╭───╮   ▒▒▒
  ▒▒▒▒\ │ ● │ /▒▒▒▒
 ▒▒ ▒▒  ╰───╯  ▒▒ ▒▒
▒ · ▒ ·         ▒ · ▒
"""),
    "retired": Art("door", {"▄█▀": "dim", "▲": "gold", "━─": "lit_mark"}, r"""
    ○         ▒
 ▀▀█████████████████▀
   ██▀▀    )    ▀▀██
   ██     ( )     ██
   ██    )▲▲▲(    ██
 ▄▄██▄▄ ━━━━━━━ ▄▄██▄
        @@@@@@
"""),
    "late": Art("story", {"▄█": "memory_wall", "╭╮╰╯━│─○": "dim", "·": "memory_mark"}, r"""
  ·        )      ·
      ·   (    ·
        ╭─○─╮
       ╭╯ ) ╰╮      ·
       │  .  │
 ▄█▄   ╰━━━━━╯   ▄█▄
▄███▄▄▄▄▄▄▄▄▄▄▄▄▄███▄
"""),
    "out of time": Art("story", {"━\\/()": "dim", "▒·": "lit_mark"}, r"""
     ━━━━━━━━━━━
      \       /
        \   /
         )·(
        / · \
      /▒▒▒▒▒▒▒\
     ━━━━━━━━━━━
"""),
}  # fmt: skip
ART |= {"haul": ART["prize"], "dark haul": ART["prize"], "no haul": ART["retired"]}


def picture(way: Way, living: int) -> list[Row]:
    art = ART[way]
    inks = {"@": "hero"} | {glyph: ink for glyphs, ink in art.inks.items() for glyph in glyphs}
    rows = art.picture.replace(_PARTY, ("@" * living).center(len(_PARTY))).strip("\n").split("\n")
    return [fit([(glyph, inks.get(glyph, art.ink)) for glyph in row], WIDTH) for row in rows]
