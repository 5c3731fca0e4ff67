"""donjon's TSV: a code for each square, and no text."""

import csv
import re
from contextlib import suppress
from itertools import pairwise

from crawler.content.reading.faults import MAX_ERRORS, Enough, Faults
from crawler.dungeons.importers.draft import Draft, check_size
from crawler.model.depth_map import DOWN, FLOOR, ROCK, UP, Door
from crawler.model.errors import N_, BadInput, together
from crawler.model.squares import MAX_SIDE, ROW, beside, square

# Each code becomes one letter first; all but rock end up as floor or stairs.
_DOOR, _SECRET, _PORTCULLIS, _STRANGE_DOOR, _STEP_UP, _STEP_DOWN, _UNKNOWN = "+SP?ud!"
_LETTERS = {"": ROCK, "F": FLOOR, "SUU": UP, "SDD": DOWN, "SU": _STEP_UP, "SD": _STEP_DOWN} | {
    code + side: letter
    for code, letter in (("D", _DOOR), ("DS", _SECRET), ("DP", _PORTCULLIS))
    for side in ("", *"LRTB")
}
_TO_FLOOR = str.maketrans(dict.fromkeys("+SP?ud", FLOOR))


def read_donjon_tsv(text: str, source: str) -> Draft:
    letters = _framed(_without_blank_lines(_letter_rows(text, source), source))
    check_size(source, len(letters[0]), len(letters))
    draft = Draft(source, [row.translate(_TO_FLOOR) for row in letters])
    special = {
        square(found.start(), y): found[0]
        for y, row in enumerate(letters)
        for found in re.finditer(r"[^#.]", row)
    }
    for at, letter in special.items():
        if letter in (_STEP_UP, _STEP_DOWN):
            # A staircase is two squares. Ours is at its dead end, or here if the file has only one.
            stairs = UP if letter == _STEP_UP else DOWN
            if all(special.get(near) != stairs for near in beside(at)):
                draft.draw(at, stairs)
        elif letter not in (UP, DOWN):
            draft.doors[at] = Door(at, "portcullis" if letter == _PORTCULLIS else "shut", letter == _SECRET)
    draft.entrances = [at for at in special if draft.mark_at(at) == UP]
    strange = sum(letter == _STRANGE_DOOR for letter in special.values())
    draft.tell(N_("Not mapped: doors of unknown kinds, now plain doors ({count})."), strange)
    draft.tell(
        N_("Not mapped: locks, stuck doors and traps, which donjon writes only in its JSON."),
        len(draft.doors),
    )
    return draft


def _letter_rows(text: str, source: str) -> dict[int, str]:
    """A letter for each cell, by line number. A blank line has none."""
    separator = next((mark for mark in "\t;," if mark in text), None)  # a spreadsheet may have changed it
    if not separator:
        raise BadInput("{source} looks like a donjon TSV whose tabs were turned into spaces.", source=source)
    lines = re.split(r"\r*\n|\r", text.upper())
    # Blank lines may double the height, so the exact size is checked once they are gone.
    width = max(line.rstrip().count(separator) + 1 for line in lines)
    if width > ROW or len(lines) > 3 * MAX_SIDE:
        check_size(source, width, len(lines))
    rows, faults = {}, Faults(source)
    with suppress(Enough):
        for number, line in enumerate(lines, 1):
            cells = _cells(line, separator)
            rows[number] = row = "".join([_LETTERS.get(cell) or _letter(cell) for cell in cells])
            for cell in (found.start() for found in re.finditer(_UNKNOWN, row)):
                column = sum(len(before) + 1 for before in line.split(separator)[:cell]) + 1
                code = repr(cells[cell][:20])[1:-1]  # so that what is invisible shows
                faults.add(_unknown_code(source, number, column, code))
    if faults:
        raise faults.error()
    _check_margin({number: row for number, row in rows.items() if row.strip(ROCK)}, source)
    return rows


def _unknown_code(source: str, line: int, column: int, code: str) -> BadInput:
    return BadInput(
        "{source}, line {line}, column {column}: “{code}” is not one of donjon's codes, "
        "such as F, DL, DSR or SU.",
        source=source,
        line=line,
        column=column,
        code=code,
    )


def _cells(line: str, separator: str) -> list[str]:
    """Each line is read alone, so that a stray quote cannot swallow the next."""
    try:
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a cell so long that it is no code
        return [line]


def _letter(cell: str) -> str:
    code = cell.strip()
    return _LETTERS.get(code) or (_STRANGE_DOOR if re.fullmatch(r"D[A-Z]{1,2}", code) else _UNKNOWN)


def _check_margin(rows: dict[int, str], source: str) -> None:
    """Trimming the text, or each line, moves squares west, and nothing says how far."""
    if not rows:
        raise BadInput("{source} has no floor.", source=source)
    first, *others = rows.values()
    if first[0] == ROCK or len(others) < 3:
        return
    widths = {len(row) for row in others[:-1]}
    text_trimmed = len(widths) == 1 and len(first) < min(widths) and first[-1] == ROCK
    lines_trimmed = len(widths) > 1 and all(row[0] != ROCK for row in others)
    if text_trimmed or lines_trimmed:
        raise BadInput(
            "{source}, line {line}, column 1: the tabs that begin this row seem to have been trimmed, "
            "which moves its squares. Export the map again.",
            source=source,
            line=min(rows),
            column=1,
        )


def _without_blank_lines(rows: dict[int, str], source: str) -> list[str]:
    """A blank line is a row of rock only if rows have lost the tabs that end them."""
    written = {number: row for number, row in rows.items() if row}
    gaps = [(above, below) for above, below in pairwise(written) if below - above > 1]
    double_spaced = len(gaps) == len(written) - 1
    if double_spaced or len({len(row) for row in written.values()}) == 1:
        return list(written.values())
    cuts = [
        BadInput(
            "{source}, line {line}, column 1: this blank line cuts the map in two. "
            "Delete it, or put a tab on it if it is a row of rock.",
            source=source,
            line=above + 1,
            column=1,
        )
        for above, below in gaps
        if any(ROCK not in pair for pair in zip(rows[above], rows[below], strict=False))
    ]
    if cuts:
        raise together(cuts[:MAX_ERRORS])
    return list(rows.values())


def _framed(rows: list[str]) -> list[str]:
    """The same border of rock, however many empty rows and columns the file has."""
    used = [y for y, row in enumerate(rows) if row.strip(ROCK)]
    left = min(len(rows[y]) - len(rows[y].lstrip(ROCK)) for y in used)
    right = max(len(rows[y].rstrip(ROCK)) for y in used)
    inner = ["", *rows[used[0] : used[-1] + 1], ""]
    return [ROCK + row[left:right].ljust(right - left + 1, ROCK) for row in inner]
