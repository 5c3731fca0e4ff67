"""Reading an exported web page without a browser."""

import gzip
import json
import re
from base64 import b64decode
from itertools import count


def _in_full(lists):
    new = count()
    return [[number - 1 if number else next(new) for number in numbers] for numbers in lists]


def recordings(page):
    """By name, each frame's rows of text."""
    found = {}
    for name, packed in re.findall(r'type="application/gzip" id="(.+?)">(.+?)<', page):
        recording, found[name] = json.loads(gzip.decompress(b64decode(packed))), []
        rows = ["".join(recording["spans"][span][0] for span in row) for row in _in_full(recording["rows"])]
        shown = {}
        for changed, numbers in zip(recording["changed"], _in_full(recording["frames"]), strict=True):
            shown |= zip(changed, numbers, strict=True)
            found[name].append([rows[shown[y]] for y in range(recording["size"][1])])
    return found


def all_text(page):
    return "\n".join(
        [page, *(row for recording in recordings(page).values() for frame in recording for row in frame)]
    )
