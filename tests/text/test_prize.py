from crawler.content import loader
from crawler.model.setup import PRIZE
from crawler.text.nouns import kind


def test_there_is_only_one_undying_lamp():
    content = loader.content()
    assert [f"{kind(content, 'items', it):a}" for it in (PRIZE, "torch")] == ["the undying lamp", "a torch"]
