import json
import tomllib
from pathlib import Path

import crawler
from crawler.content.data_files import read_data


def test_our_own_files_read_as_the_standard_library_reads_them_and_in_the_same_order():
    """The order of a table's keys decides what a seed deals."""
    paths = list(Path(crawler.__file__).parent.rglob("*.toml"))
    assert len(paths) > 30
    for path in paths:
        assert json.dumps(read_data(path)) == json.dumps(tomllib.loads(path.read_text("utf-8"))), path
