"""From a person's text to TOML's tables, past as many broken lines as can be stepped over."""

import re
import tomllib
from typing import Any

from crawler.content.reading.faults import Faults, Located
from crawler.content.reading.positions import skeleton
from crawler.content.reading.spelling import excerpt
from crawler.model.errors import N_, Problem

MAX_NESTING = 16
_MOST_BROKEN, _MOST_REREAD = 20, 1_000_000  # lines; characters, since each line costs a reading of the whole

_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_NESTING}}}")
_BRACKET = re.compile(r"[\[\]{}]")
_SLIP = re.compile(r"=[ \t\xa0]*+(?:True|TRUE|False|FALSE)\b|\xa0")
_KEY = r"[\w\u0300-\u036f-]"
_SLIP_OR_ACCENTED_KEY = re.compile(
    rf"{_SLIP.pattern}|(?<!{_KEY})(?P<key>[A-Za-z0-9_-]*+{_KEY}++)(?=[ \t\xa0]*+[=.\]])"
)
_CURLY = re.compile("[“”„‟‘’‚«»]")
_THREE_CURLY = re.compile(f"{_CURLY.pattern}{{3}}")
_LAST_CURLY = re.compile(f"{_CURLY.pattern} *+$", re.MULTILINE)
_LEFT_OPEN = re.compile(
    r"""Unterminated string|Illegal character '\\n'|Expected "'|Found invalid character '\\n'"""
)
_COMPLAINT = re.compile(r"(.*?)(?: \(at (?:line (\d+), column (\d+)|end of document)\))?", re.DOTALL)
_PAIR = re.compile(r"\s*+[\w.-][\w. -]*+=")


def located(text: str, source: str, offset: int, problem: Problem | str) -> Located:
    return Located(source, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset), problem)


def parse(text: str, source: str, faults: Faults) -> tuple[str, dict[str, Any]]:
    """The text with its broken lines set aside, and what it says. Raises if the rest cannot be read."""
    seen: set[int] = set()
    while True:
        bones = skeleton(text)
        _limit_nesting(text, source, bones)
        mended = _without_slips(text, bones)
        try:
            return text, tomllib.loads(mended)
        except ValueError as error:  # a syntax error, or a number too long for Python
            fault = _fault(text, source, mended, str(error))
            lines = text.split("\n")
            stand_in = _stand_in(lines[fault.line - 1], str(error))
        if fault.line in seen:
            raise faults.error()
        faults.add_unparsed(fault)
        seen.add(fault.line)
        if stand_in is None or len(seen) >= min(_MOST_BROKEN, _MOST_REREAD / len(text)):
            raise faults.error()
        text = "\n".join([*lines[: fault.line - 1], stand_in, *lines[fault.line :]])


def _stand_in(line: str, reason: str) -> str | None:
    """For a `key = value` that is wrong all by itself. No key takes `nan`, so readers pass over it."""
    pair = _PAIR.match(line)
    if not pair or _THREE_CURLY.search(line) or "'''" in line or '"""' in line:
        return None
    if line.count("[") + line.count("{") != line.count("]") + line.count("}"):
        return None
    if reason.startswith("Cannot overwrite"):
        return ""
    try:
        tomllib.loads(_without_slips(line, skeleton(line)))
    except ValueError:
        return f"{pair[0]} nan"
    return None


def _limit_nesting(text: str, source: str, bones: str) -> None:
    """Before parsing, because `tomllib` is slow on very long keys and recurses on brackets."""
    culprit, depth = _LONG_KEY.search(bones), 0
    for bracket in _BRACKET.finditer(bones):
        depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0)
        if depth > MAX_NESTING:
            culprit = bracket
            break
    if culprit:
        problem = Problem(N_("Lists and tables may nest {limit} deep at most."), limit=MAX_NESTING)
        raise located(text, source, culprit.start(), problem)


def _fault(text: str, source: str, mended: str, error: str) -> Located:
    complaint = _COMPLAINT.fullmatch(error)
    assert complaint
    reason, line, column = complaint.groups()
    lines = mended.rstrip().split("\n")
    row = min(int(line or len(lines)), len(lines))
    if curly := _curly_quote(text, row, reason):
        problem = Problem(
            N_("{quote} is a curly quote, and TOML takes only straight ones: \" or '."), quote=curly[0][0]
        )
        return located(text, source, curly.start(), problem)
    problem = Problem(
        N_("This is not valid TOML ({reason}): {text}"), reason=reason[:80], text=excerpt(lines[row - 1])
    )
    return Located(source, row, int(column or len(lines[-1]) + 1), problem)


def _curly_quote(text: str, row: int, reason: str) -> re.Match[str] | None:
    """One that opens a string in the row that went wrong, or that fails to close a string."""
    rows = text.split("\n")
    start = sum(len(line) + 1 for line in rows[: row - 1])
    end = start + len(rows[row - 1])
    if not _LEFT_OPEN.match(reason):
        return _CURLY.search(skeleton(text), start, end)
    return _THREE_CURLY.search(text) or _CURLY.search(text, start, end) or _LAST_CURLY.search(text)


def _without_slips(text: str, bones: str) -> str:
    """Outside its strings TOML takes no `True`, no key with an accent, and no pasted no-break space."""
    pieces, done = [], 0
    for slip in (_SLIP if bones.isascii() else _SLIP_OR_ACCENTED_KEY).finditer(bones):
        written = text[slip.start() : slip.end()]
        mended = f'"{written}"' if slip.lastgroup else written.lower().replace("\xa0", " ")
        pieces += [text[done : slip.start()], mended]
        done = slip.end()
    return "".join(pieces) + text[done:]
