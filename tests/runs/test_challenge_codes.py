from itertools import combinations

import pytest

from crawler.content import loader
from crawler.model.content import Content
from crawler.model.errors import BadInput
from crawler.runs import challenge_codes as codes
from tests.runs.recorded import python


def test_a_code_is_read_however_it_is_typed_or_pasted():
    code = codes.of_today()
    setup = codes.challenge(code)
    assert setup.challenge == code
    line = f"Six Turns of Light {code}: 9000 [@@@x] out with light, turn 40"
    for typed in (code.lower(), code.replace("-", ""), f" {code.replace('-', ' ')}\u200b", line):
        assert codes.challenge(typed) == setup


def test_any_wrong_missing_or_swapped_letter_is_called_mistyped():
    code = codes.of_today().replace("-", "")
    wrong = {code[:at] + it + code[at + 1 :] for at in range(9) for it in (*codes.LETTERS, "A", "1", "ž", "")}
    for a, b in combinations(range(9), 2):
        wrong.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
    for typed in wrong - {code} | {""}:
        with pytest.raises(BadInput, match="mistyped"):
            codes.challenge(typed)


@pytest.mark.parametrize("changed", ["rules", "content"])
def test_a_code_from_another_release_says_so(monkeypatch, changed):
    monkeypatch.setattr(codes, "release", codes.release.__wrapped__)
    monkeypatch.setattr(codes, "fingerprint", lambda: "then")
    monkeypatch.setattr(loader, "content", Content)
    code = codes.of_today()
    if changed == "rules":
        monkeypatch.setattr(codes, "fingerprint", lambda: "now")
    else:
        monkeypatch.setattr(loader, "content", lambda: {"monsters": "stronger"})
    with pytest.raises(BadInput, match="another release"):
        codes.challenge(code)


def test_another_process_has_the_same_release():
    other = python("-c", "from crawler.runs.challenge_codes import release; print(release())")
    assert other.stdout.strip() == codes.release()
