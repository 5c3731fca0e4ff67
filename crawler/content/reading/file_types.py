"""What a file seems to be, for telling someone who gave the wrong one."""

import re
from codecs import BOM_UTF8
from typing import NamedTuple

from crawler.model.errors import N_, BadInput, Problem

_GLANCE = 4096  # bytes

A_MAP, A_PARTY, A_LESSON = N_("a map file"), N_("a party file"), N_("a lesson file")
_A_RUN, _JSON, _TOML, _TABLE = N_("a saved run"), N_("JSON"), N_("TOML"), N_("a table of cells")


class Wanted(NamedTuple):
    what: str
    advice: str
    may_seem: tuple[str, ...] = ()


MAP = Wanted(
    A_MAP,
    N_("A map is our TOML, a bare grid, donjon's JSON or TSV, or Watabou's JSON."),
    (_TOML, _JSON, _TABLE),
)
PARTY = Wanted(
    A_PARTY,
    N_(
        "A party is a TOML file. Start each hero with a line [[hero]], and go on with lines such as "
        'name = "Morgan", class = "Fighter" and STR = 16.'
    ),
    (_TOML,),
)
LESSON = Wanted(A_LESSON, N_("A lesson is a TOML file with a title, a map and [[step]] tables."), (_TOML,))
SCRIPT = Wanted("", N_("A script is plain text with one command on each line."))
RUN = Wanted(
    _A_RUN,
    N_("A run is the .jsonl file that the game saves. Its player can export it, as “The run file”."),
    (_A_RUN, _JSON),
)

GRID_AND_MORE = MAP._replace(
    advice=N_(
        'A bare grid has nothing beside it. To add monsters or notes, write TOML: name = "Crypt", the '
        "drawing between the lines grid = ''' and ''', and then tables such as [[lair]]."
    )
)

_TOML_LINE = re.compile(r"""^[^\S\n]*+(?:\[|[^\s#=][^\n=]*(?<=[\w"' \t\xa0])=)""", re.MULTILINE)
_UTF_16_OR_32 = re.compile(rb"\xff\xfe|\xfe\xff|\0\0\xfe\xff|\0?(?:[\t-~]\0){2}")
_SIGNS = {  # the first that fits is taken
    N_("a picture"): rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|8BPS"
    rb"|....ftyp(?:avif|hei|mif1)|(?:<[?!][^>]*+>\s*)*<svg\b",
    N_("a PDF document"): rb"%PDF-",
    N_("an office document"): rb"\xd0\xcf\x11\xe0|\{\\rtf"
    rb"|PK\x03\x04.{26}(?:\[Content_Types]|mimetype|_rels/|docProps/|xl/|word/)",
    N_(
        "an archive"
    ): rb"PK[\x03\x05]|\x1f\x8b|7z\xbc\xaf|Rar!|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd|.{257}ustar *\0",
    N_("binary data"): rb".*?\0",
    N_("a web page"): rb"(?i:<!doctype html|<html\b)",
    N_("XML"): rb"<(?:\?xml|!--|(?![LOSlos]+\b)[A-Za-z][\w:-]*[\s/>])",  # in a grid, <L> is stairs and a door
    _A_RUN: rb'\{"format":\s*\d+,\s*"rules"',
    _JSON: rb'\{|\[\s*\{|\[\s*]|\[\s*"[^"]*"\s*,',
    _TOML: rb"(?:#[^\n]*+\s*+)*+(?:\[+ *[A-Za-z][\w. -]*]|[\w-]+ *=)",
    _TABLE: rb'[\w "]+([\t,;])[\w "]+\1[\w "]+[^=\n]*+(?:\n|\Z)',
}


def check_type(source: object, start: bytes, wanted: Wanted) -> None:
    """Refuse a file that is plainly not what is wanted. `start` is its first line, or more of it."""
    glance = start.removeprefix(BOM_UTF8).lstrip()[:_GLANCE]
    if not glance:
        raise BadInput("{source} is empty. {advice}", source=source, advice=Problem(wanted.advice))
    if _UTF_16_OR_32.match(start):
        raise BadInput("{source} is saved as UTF-16 or UTF-32. Save it as UTF-8.", source=source)
    if glance.startswith(b"```"):
        raise BadInput("{source} is wrapped in Markdown. Remove its ``` lines.", source=source)
    seems = next((what for what, sign in _SIGNS.items() if re.match(sign, glance, re.DOTALL)), None)
    if seems and seems not in wanted.may_seem:
        raise wrong_type(source, seems, wanted)


def check_toml(source: object, text: str, wanted: Wanted) -> None:
    """Notes with no key and no table are told what to write, not what TOML makes of their first line."""
    if not _TOML_LINE.search(text):
        raise wrong_type(source, N_("plain text"), wanted)


def wrong_type(source: object, seems: str, wanted: Wanted) -> BadInput:
    return BadInput(
        "{source} looks like {what}. {advice}",
        source=source,
        what=Problem(seems),
        advice=Problem(wanted.advice),
    )
