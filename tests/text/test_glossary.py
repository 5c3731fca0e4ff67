"""The Czech keeps to the words of docs/translating.md, in the catalogue and in the lessons."""

import re
import tomllib

import pytest

from crawler.content import loader
from tools.catalogue import forms, translations

# A word that is not ours, and the one that is.
REJECTED = {
    r"\bpovel": "příkaz",
    r"trval\w+ rozkaz": "stálý rozkaz",
    r"řeč\w* zvířat": "Mluv se zvířaty",
    r"držen\w* dveří": "magický zámek",
    r"mistrovstv": "Přesnost",
    r"záchrann\w+ hod": "hod proti pasti",
    r"okouzlen": "zamilování",
    r"přitažliv": "líbí se",
    r"půlčí|půlčic": "hobit",
    r"\boddech(u|em)?\b": "odpočinek",
    r"(odejít|odešla|odchod) na odpočinek": "do výslužby",
    r"\bpaž[eií]": "ruka",
    r"ochrom\w+ (\w+ )?ru[kc]": "poraněná ruka",
    r"\bstop(a|u|ou|ě)\b": "náznak",
    r"\bhod\w* na potulné": "hod na setkání",
    r"znám\w+ cestě": "na známých místech",
    r"\bna závoru": "přehrazené",
    r"\bdluh": "postih",
    r"\bautomat(u|em)?\b": "bot",
    r"\bčekáno": "očekáváno",
    r"\d ze 6": "z 6",
}


def slips(texts):
    return [
        f"say “{ours}” in: {text}"
        for text in texts
        for pattern, ours in REJECTED.items()
        if re.search(pattern, " ".join(text.lower().split()))
    ]


def czech_in(value, key=""):
    if isinstance(value, dict):
        return [text for name, part in value.items() for text in czech_in(part, name)]
    if isinstance(value, list):
        return [text for part in value for text in czech_in(part, key)]
    return [value] if key == "cs" else []


def test_a_rejected_word_is_noticed_in_any_form():
    assert len(slips(["Povely pro psa", "proti záchrannému\nhodu", "Půlčice Jitka", "u stopy 30 stop"])) == 3


def test_the_catalogue_has_no_rejected_word():
    assert not slips(text for message in translations().values() for text in forms(message.string))


@pytest.mark.parametrize("course", ["core", "house"])
def test_the_lessons_have_no_rejected_word(course):
    paths = (loader.FOLDER / "lessons" / course).glob("*.toml")
    texts = czech_in([tomllib.loads(path.read_text(encoding="utf-8")) for path in paths])
    assert texts
    assert not slips(texts)


def test_stopa_is_only_a_foot():
    others = [
        text
        for (_context, english), message in translations().items()
        for text in forms(message.string)
        if re.search(r"\bstop(y|ách|ami|ám)?\b", text.lower()) and not re.search(r"\b(ft|feet)\b", english)
    ]
    assert not others


def test_an_order_says_what_is_to_be_done():
    orders = [
        message.string
        for (_context, english), message in translations().items()
        if re.match(r"\{who(:The)?\} will (?!ignore|be at|not |heal |stay up)", english)
    ]
    assert len(orders) >= 8
    assert [order for order in orders if " má " not in order] == []
