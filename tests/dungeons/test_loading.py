import pytest

from crawler.content.reading import files
from crawler.dungeons.loading import load_map, shipped_maps
from crawler.model.errors import BadInput


def test_a_name_and_a_copy_give_the_same_dungeon_under_any_seed(tmp_path):
    copy = tmp_path / "moje mapy" / "mohyla č. 1.txt"
    copy.parent.mkdir()
    copy.write_text(shipped_maps()["barrow"].read_text("utf-8"), "utf-8-sig", newline="\r\n")
    loaded = load_map(str(copy), "one")
    assert (loaded.dungeon, loaded.report) == (load_map("Barrow", "two").dungeon, [])


def test_another_format_is_known_by_its_content(tmp_path):
    path = tmp_path / "misnamed.toml"
    path.write_text("SU\tF\tF\tDL\tF\tSD\n")
    loaded = load_map(str(path), "seed")
    assert loaded.report
    assert len(loaded.dungeon.depths[0].doors) == 1


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("barow", "Did you mean “barrow”"),
        ("gone.toml", "There is no file gone.toml"),
        (".", "is a folder"),
        ("old.toml", r"not UTF-8 text \(line 2\)"),
        ("old.toml/inside", "cannot be read"),
        ("big.toml", "too big"),
    ],
)
def test_files_that_cannot_be_read(name, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(files, "MAX_BYTES", 100)
    (tmp_path / "old.toml").write_text("\nname = 'Žalář'", "cp1250")
    (tmp_path / "big.toml").write_text("#" * 101)
    with pytest.raises(BadInput, match=message):
        load_map(name, "")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (
            "#######\n#<.=.g#\n#######\n\ng: Gnolls (2): AC 5, HD 2, ML 8\n",
            "A bare grid has nothing beside it",
        ),
        ("Room 1: two gnolls.\n", "A map is our TOML"),
    ],
)
def test_notes_in_plain_text_are_told_what_to_write(text, advice, tmp_path):
    (path := tmp_path / "crypt.txt").write_text(text)
    with pytest.raises(BadInput, match=f"looks like plain text. {advice}"):
        load_map(str(path), "")
