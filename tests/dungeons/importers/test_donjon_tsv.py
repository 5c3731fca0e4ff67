import pytest

from crawler.model.depth_map import Door
from crawler.model.errors import BadInput
from crawler.model.squares import square
from tests.dungeons.importers.files import TSV, imported, tsv

LINES = TSV.split("\n")
RAGGED = [line.rstrip("\t") for line in LINES]


def test_doors_and_a_staircase_of_two_squares():
    _, depth_map, _ = imported(TSV)
    assert depth_map.doors == (
        Door(square(4, 1)),
        Door(square(6, 2), "portcullis"),
        Door(square(1, 3), secret=True),
    )
    assert [at for at, mark in depth_map.terrain.scenery.items() if mark == ">"] == [square(6, 6)]
    assert len(depth_map.terrain.floor) == 23


def test_a_staircase_of_one_square():
    assert imported(tsv("- SU F F SD -"))[1].rows[1] == "#<..>#"


def test_an_unknown_door_is_a_plain_one():
    _, depth_map, report = imported(tsv("- F F DXL F -"))
    assert depth_map.doors == (Door(square(3, 1)),)
    assert "unknown kinds" in report


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TSV,
        "\r\n".join(LINES) + "\r\n",
        "\r".join(LINES),
        "  \n".join(LINES),
        "\n\n" + TSV + "\n\n\n",
        "\n\n".join(LINES),
        "\n".join([*LINES[:3], "", *LINES[3:]]),
        "\n".join(RAGGED),
        ("\t" * 500 + "\n") * 200 + TSV,
        TSV.lower(),
        TSV.replace("\t", ";"),
        TSV.replace("F", '"F"'),
        TSV.replace("F", ' "F" ').replace("\t", ","),
    ],
    ids=lambda text: text[:30],
)
def test_a_resaved_file_gives_the_same_dungeon(text):
    assert imported(text) == imported(TSV)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TSV.replace("DL", "Ž"), "line 2, column 8: “Ž” is not one of"),
        ("My map\n" + TSV, "line 1, column 1: “MY MAP”"),
        (TSV.replace("\t", "    "), "turned into spaces"),
        ('"F"\t"F"\tX', "line 1, column 9: “X”"),
        ('F\t"F\tF\nF\tF\tF', "line 1, column 3: “F\\tF”"),
        pytest.param("F\tF\n" + "X" * 200_000, "line 2, column 1: “XX", id="a huge cell"),
        (TSV.strip(), "trimmed"),
        ("\n".join(line.strip() for line in LINES), "trimmed"),
        ("\n".join([*RAGGED[:3], "", *RAGGED[3:]]), "line 4, column 1: this blank line"),
        ("F\t" * 5000, "900 × 900 at most"),
    ],
)
def test_a_spoilt_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput) as refusal:
        imported(text)
    assert cause in str(refusal.value)
