import pytest

from crawler.model.errors import BadInput
from crawler.model.options import Options


def test_options_are_read_as_a_person_types_them():
    typed = {"Rest-After": " 5", "dog": "off", "dog_xp": "Ranger"}
    assert Options().changed(typed) == Options(rest_after=5, dog=False, dog_xp="ranger")


@pytest.mark.parametrize(
    ("name", "value", "hint"),
    [("rest_aftr", "5", "rest_after"), ("wandering_chance", "7", "0–6"), ("dog", "maybe", "true, false")],
)
def test_a_bad_option_says_what_would_do(name, value, hint):
    with pytest.raises(BadInput, match=hint):
        Options().changed({name: value})
