"""A stranger's run is only data. Whatever is in it, it is refused clearly or it opens and can be shown."""

import os
import re
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crawler.model.commands import Command
from crawler.model.errors import BadInput
from crawler.runs import limits, saves_folder
from crawler.runs.access import PlayerReplay
from crawler.runs.chronicle import chronicle
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.verdicts import report
from crawler.runs.verify import verify
from crawler.text.phrases import explain
from crawler.ui.screenshots import Screenshots
from tests.random_play import twin_setup
from tests.runs.recorded import forge, play_at_random, read_lines, scripted

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e]")
NASTY = "\x1b]0;owned\x07\x9b2J\u202e"
EXAMPLES = int(os.environ.get("CRAWLER_MANGLINGS", "25"))
mangling = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A short run with a fight in it."""
    path = tmp_path_factory.mktemp("sound") / "run.jsonl"
    play_at_random(Run.start(twin_setup(3, 1), path), 3, 40, bot_share=0.8).close()
    assert b"struck" in path.read_bytes()
    return path


def show(path):
    """All that the game would show of a file, by every way in."""
    shown = [
        str(part)
        for run in saves_folder.list_runs(path.parent)
        for part in (run.title, run.seed, *run.heroes)
    ]
    try:
        shown += report("run", verify(path))
    except BadInput as problem:
        shown.append(explain(problem))
    try:
        playback = Playback.open(path)
    except BadInput as problem:
        return "\n".join([*shown, explain(problem)])
    shown += [*map(explain, playback.notices), *chronicle(playback, len(playback) - 1, overlay=True)]
    for overlay in (False, True):
        screenshots = Screenshots(100, 30, overlay)
        for position in range(len(playback) - 1, -1, -5):
            playback.seek(position)
            shown += (segment.text for row in screenshots.take(PlayerReplay(playback)) for segment in row)
    return "\n".join(shown)


@mangling
@given(
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 300), st.binary(max_size=8)), min_size=1, max_size=3)
)
def test_mangled_bytes_open_to_a_true_earlier_state_or_are_refused(sound, path, splices):
    text = sound.read_bytes()
    for where, lost, junk in splices:
        start = int(len(text) * where**0.3)  # the header is most of a short file
        text = text[:start] + junk + text[start + lost :]
    path.write_bytes(text)
    assert not CONTROL.search(show(path))
    try:
        opened, original = Playback.open(path), Playback.open(sound)
    except BadInput:
        return
    opened.seek(len(opened))
    original.seek(opened.position)
    assert opened.world == original.world and path.read_bytes() == text


def places(value):
    """Every (container, key) in some JSON."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


GONE = object()
NUMBERS = [0, 1, -1, 2, 17, 999, 5005, -(10**6), 10**11, 10**30]
WORDS = ["", "nobody", "h1", "h4", "dog", "goblin#9", "torch", "pit", "{x}", "[/]", NASTY]


def mangle(lines, chance):
    """Change one value, mostly for another of its type so that the line still decodes."""
    header = lines[0]["setup"]
    parts = [header["company"], header["dungeon"], header["lore"], lines[0]["opening"], *[lines[1:]] * 6]
    spots = [spot for spot in places(chance.choice(parts)) if spot[1] != "sum" and spot[0] is not parts[-1]]
    container, key = chance.choice(spots)
    alike = {int: NUMBERS, str: WORDS, bool: [True, False]}.get(type(container[key]), [[], {}, None])
    value = chance.choice([*alike, GONE])
    if value is GONE:
        del container[key]
    else:
        container[key] = deepcopy(value)


@mangling
@given(st.randoms(use_true_random=True))
def test_a_forgery_with_sound_checksums_crashes_nothing(sound, path, chance):
    lines = read_lines(sound)
    for _ in range(chance.randint(1, 3)):
        mangle(lines, chance)
    assert not CONTROL.search(show(forge(path, lines)))


def test_control_characters_never_come_out(sound, path):
    lines = read_lines(sound)
    for container, key in list(places(lines)):
        if key in ("name", "plural", "text", "note", "seed", "command", "truth") and isinstance(
            container[key], str
        ):
            container[key] += NASTY
    forge(path, [*lines, {"turn": 1, "note": NASTY}])
    assert len(Playback.open(path)) == len(Playback.open(sound))
    shown = show(path)
    assert "owned" in shown and not CONTROL.search(shown)


@pytest.mark.parametrize(
    "event",
    [
        {"type": "goods", "why": "taken", "item": "excalibur", "count": 1},
        {"type": "band-appeared", "band": -1, "at": 1001, "kinds": ["jabberwock"]},
        {"type": "spell-lasts", "spell": "wish", "left": 3},
        {"type": "trap-sprung", "at": 1001, "kind": "oubliette", "who": "h1"},
        {"type": "slain", "who": "nobody"},
        {"type": "reordered", "order": ["h1", "h1"]},
        {"type": "walked", "path": [0]},
        {"type": "seen", "squares": [10**9]},
        {"type": "depth-made", "depth": 1},
        {"type": "healed", "who": "h1", "hp": 10**20, "how": "magic"},
        {"type": "levelled", "who": "h1", "level": 99, "hp": 1},
        {"type": "spike-pulled", "at": 5},
        {"type": "os.system", "command": "true"},
    ],
    ids=lambda event: event["type"],
)
def test_an_event_that_cannot_be_is_damage_at_its_line(path, event):
    live = scripted(None, "wait")
    scripted(path, "wait", "wait", "wait")
    lines = read_lines(path)
    lines[2]["events"].append(event)
    playback = Playback.open(forge(path, lines))
    playback.seek(9)
    assert "line 3" in str(playback.notices[0])
    assert playback.world == live.world == Run.resume(path).world


@pytest.mark.parametrize("field", ["calling", "race"])
def test_a_sheet_must_name_what_the_content_has(path, field):
    scripted(path)
    lines = read_lines(path)
    lines[0]["setup"]["company"]["heroes"][0][field] = "gnome"
    with pytest.raises(BadInput, match="header is damaged"):
        Playback.open(forge(path, lines))


@pytest.mark.parametrize(
    "greed",
    [
        {"rooms": [{"areas": [[0, 0, 900, 900]] * 1000}]},
        {"lairs": [{"at": 1002, "groups": [{"monster": "goblin", "number": "99d999"}]}]},
    ],
    ids=["rooms", "monsters"],
)
def test_a_small_file_cannot_ask_for_huge_things(path, greed):
    scripted(path)
    lines = read_lines(path)
    lines[0]["setup"]["dungeon"]["depths"][0] |= greed
    with pytest.raises(BadInput, match="header is damaged"):
        Playback.open(forge(path, lines))


WAYS_IN = [Playback.open, Run.resume, verify]


@pytest.mark.parametrize("way_in", WAYS_IN)
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b'{"format":2,"anything":[1]}\n', "format 2"),
        (b"", "is empty"),
        (b"\xff\xfe{\0", "UTF-16"),
        (b'{"format":"1"}\n', "not a run"),
        (b'{"format":1}\n', "header is damaged"),
        (b'{"format":1,"x":' + b"[" * 100_000, "nested deeper"),
    ],
    ids=["newer", "empty", "UTF-16", "wrong type", "bare", "deep"],
)
def test_what_is_not_a_run_is_refused_and_left_alone(path, way_in, text, message):
    path.write_bytes(text)
    with pytest.raises(BadInput, match=message):
        way_in(path)
    assert path.read_bytes() == text


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_the_limits(path, way_in):
    scripted(path, "wait")
    sound = path.read_bytes()
    path.write_bytes(sound + b'{"x":' + b"[" * limits.MAX_NESTING + b"]" * limits.MAX_NESTING + b"}\n")
    with pytest.raises(BadInput, match="line 3: nested deeper"):
        way_in(path)
    for size, message in ((2 * limits.MAX_LINE, "line 3: longer"), (limits.MAX_FILE + 1, "larger")):
        path.write_bytes(sound)
        os.truncate(path, size)  # sparse, so it takes no room
        with pytest.raises(BadInput, match=message):
            way_in(path)


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_a_folder_a_device_or_nothing_is_refused(tmp_path, way_in):
    for path in (tmp_path, tmp_path / "missing", type(tmp_path)(os.devnull)):
        with pytest.raises(BadInput):
            way_in(path)


def test_lines_of_a_kind_unknown_are_passed_over(path):
    scripted(path, "wait", "wait")
    header, first, second = read_lines(path)
    playback = Playback.open(forge(path, [header, first, {"checkpoint": "…"}, second]))
    assert len(playback) == 3 and playback.notices == []


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_an_event_from_a_later_release_asks_for_an_update(path, way_in):
    scripted(path, "wait")
    lines = read_lines(path)
    lines[0]["rules"] = "0" * 16
    lines[1]["events"].append({"type": "moon-rose"})
    with pytest.raises(BadInput, match="later release"):
        way_in(forge(path, lines))


def test_a_run_saved_again_by_a_windows_editor_is_the_same_run(path):
    scripted(path, "wait", "east")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    run = Run.resume(path)
    run.play(Command("wait"))
    run.close()
    assert (run.file.notices, verify(path).outcome, verify(path).turns) == ([], "same", 3)
