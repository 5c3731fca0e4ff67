import pytest
from msgspec.structs import replace

from crawler.ui.actions import Action, Scope
from crawler.ui.keys import Keymap, rebound
from crawler.ui.settings import (
    Settings,
    language_for,
    load_settings,
    save_settings,
    settings_path,
    settings_problems,
)


def stored(text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("", {}),
        ("\ufeff\r\n", {}),
        ('{"Theme": " Light"}', {"theme": "light"}),
        ('{"theme": "Color blind", "preset": "VIM"}', {"theme": "colour-blind", "preset": "vi"}),
        ('{"language": "cs_CZ"}', {"language": "cs"}),
        ('{"language": "Čeština", "theme": null}', {"language": "cs"}),
        ('{"text mode": "yes", "ascii": 1}', {"text_mode": True, "ascii": True}),
        ('{\n// mine\n"ascii": True, # too\n}', {"ascii": True}),
        (
            '{"keys": {"Step_North": "F5", "rest": "Z", "wait": 5}}',
            {"keys": {"step north": "f5", "rest": "Z", "wait": "5"}},
        ),
        ('{"keys": {"rest": "#", "wait": ","}}', {"keys": {"rest": "#", "wait": ","}}),
        ('{"lessons_done": "turn"}', {"lessons_done": ["turn"]}),
    ],
)
def test_settings_as_people_type_them(text, meant):
    stored(text)
    assert (load_settings(), settings_problems()) == (Settings(**meant), [])


@pytest.mark.parametrize(
    ("text", "kept", "cause"),
    [
        ('{"theme": "pink", "ascii": true}', {"ascii": True}, "“pink” is not known here. Try: "),
        ('{"them": "light", "ascii": true}', {"ascii": True}, "Did you mean “theme”"),
        ('{"keys": {"rest": [], "wait": "Z"}}', {"keys": {"wait": "Z"}}, "“rest” takes text"),
        ('{"ascii": true\n"theme": "light"}', {}, "line 2 is not valid JSON"),
        ("[1]", {}, "not a JSON object"),
        ("[" * 100_000, {}, "not a JSON object"),
        ('{"ascii": true}'.encode("utf-16"), {}, "not UTF-8"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_cannot_be_read_is_told_and_never_lost(text, kept, cause):
    stored(text)
    before, (problem, advice) = settings_path().read_bytes(), settings_problems()
    assert load_settings() == Settings(**kept)
    assert cause in str(problem)
    save_settings(replace(load_settings(), preset="vi"))
    assert (load_settings(), settings_problems()) == (Settings(**kept, preset="vi"), [])
    assert advice.details["path"].read_bytes() == before


def test_one_kept_file_does_not_replace_another():
    for text in ("one", "two", "{}"):
        stored(text)
        save_settings(Settings())
    assert sorted(path.read_text() for path in settings_path().parent.glob("*.old*")) == ["one", "two"]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANGUAGE": "cs", "LC_ALL": "en_US.UTF-8"}, "cs"),
        ({"LANGUAGE": "sk:cs_CZ:en"}, "cs"),
        ({"LANGUAGE": "en_GB:cs", "LANG": "cs_CZ.UTF-8"}, "en"),
        ({"LANGUAGE": "", "LANG": "cs_CZ.UTF-8"}, "cs"),
        ({"LC_ALL": "C", "LANG": "cs_CZ.UTF-8"}, "en"),
        ({"LC_MESSAGES": "cs_CZ", "LANG": "de_DE"}, "cs"),
        ({"LANG": "csb_PL"}, "en"),
    ],
)
def test_the_locale_is_asked_in_gettexts_order(variables, language, monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert language_for(Settings()) == language
    assert language_for(Settings(language="en")) == "en"


@pytest.mark.parametrize("action", [Action.NORTH, Action.EAST, Action.LISTEN, Action.SEARCH])
def test_a_key_chosen_before_the_preset_had_a_use_for_it_stays_the_players(action):
    settings = Settings(preset="vi", keys={action.id: "Y", "rest": "j"})
    assert Keymap(settings, Scope.GAME).action["Y"] is action
    assert not Keymap(settings, Scope.GAME).first(Action.ONE_STEP)
    save_settings(replace(settings, keys=rebound(settings, Action.ONE_STEP, "Y")))
    assert Keymap(load_settings(), Scope.GAME).action["Y"] is Action.ONE_STEP and not settings_problems()
