"""An error in a file names things as the player's language does."""

import pytest

from crawler.content.loader import content
from crawler.model.errors import BadInput
from crawler.model.options import Options
from crawler.parties.party_file import parse_party
from crawler.text.language import set_language
from crawler.text.phrases import explain

HERO = "[[hero]]\nname = 'Ota'\nrace = 'elf'\n"


@pytest.mark.parametrize(
    ("more", "english", "czech"),
    [
        ("class = 'bard'", "warrior", "válečník"),
        ("class = 'wizzard'", "wizard", "kouzelník"),
        ("class = 'wizard'\ngear = ['platte']", "plate", "plátová zbroj"),
        ("class = 'wizard'\nspells = ['starfall']", "starfall", "pád hvězd"),
        ("class = 'thief'\nalignment = 'x'", "lawful good", "zákonné dobro"),
        ("class = 'ranger'\n[dog]\ncommands = { sit = 5 }", "quiet", "ticho"),
    ],
)
def test_a_party_file(more, english, czech):
    with pytest.raises(BadInput) as refusal:
        parse_party(HERO + more, "party", content(), Options())
    assert english in explain(refusal.value)
    set_language("cs")
    assert czech in explain(refusal.value)
    assert english not in explain(refusal.value)
