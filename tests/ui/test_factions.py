"""The factions on the screen: the page of what is known, and the offer of a pact."""

from tests.rules.campaign.courts import NAMED, Court
from tests.ui.sitting import playing


def test_the_talk_key_offers_a_pact_and_the_party_menu_keeps_its_terms(tmp_path):
    with playing(Court("moot", pack={"torch": 9}).setup, tmp_path) as it:
        it.press("w")
        assert "make a pact" in it.words
        it.press("a").choose("Make a pact")
        assert it.known.factions["moot"].regard == "allied"
        it.press("c").choose("Who holds the depths")
        assert all(text in it.words for text in ("allies", NAMED["moot"].words.advice, "Mother Rattle"))
