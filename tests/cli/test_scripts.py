"""Scripts as people write and save them."""

import io
import json

import pytest

from crawler.cli.scripts import play_script, read_script
from crawler.model.errors import BadInput
from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from crawler.runs.verify import verify


class Pipe(io.BytesIO):
    def seekable(self):
        return False


def played(stored, path=None):
    run, out = Run.start(prepare("a"), path), io.BytesIO()
    play_script(run, read_script(Pipe(stored)), out)
    run.close()
    return run, [json.loads(line)["command"] for line in out.getvalue().splitlines()[1:]]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_czech_names_are_stored_as_ids(newline, tmp_path):
    script = newline.join(["# žár", "", "dog TICHO", "drop 2 pochodně"])
    run, commands = played(script.encode("utf-8-sig"), tmp_path / "run.jsonl")
    assert commands == ["dog quiet", "drop torch 2"]
    assert verify(run.path).outcome == "same"


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("wait\nwait\n".encode("utf-16"), "UTF-16"),
        ("# one\nwait\n".encode("utf-16-le"), "UTF-16"),
        ("wait\n".encode("utf-16-be"), "UTF-16"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"# A map.\n\nname = 'Cellar'\n", "TOML"),
        (b'{"format":1,"rules":"00"}\n', "a saved run"),
    ],
)
def test_the_wrong_file_is_one_error(stored, cause, capsys):
    with pytest.raises(BadInput, match=cause):
        played(stored)
    assert not capsys.readouterr().err
    with pytest.raises(BadInput, match=cause):
        read_script(io.BytesIO(stored))  # before there is a run


def test_a_line_in_another_encoding_says_so(capsys):
    assert played("# žár\ndog hlídej\nwait\n".encode("cp1250"))[1] == ["wait"]
    assert capsys.readouterr().err == "Line 2 refused: It is not UTF-8 text. Save the script as UTF-8.\n"


def test_the_bot_marks_the_run():
    assert "bot" in played(b"auto\n")[0].file.marks
    assert not played(b"wait\n")[0].file.marks
