"""The screens in Czech at 80×24: nothing is cut off, and nothing is left in English."""

import re

import pytest

from crawler.bot.habits import RECKLESS
from crawler.bot.player import Bot
from crawler.dungeons.loading import shipped_maps
from crawler.rules.preparing import prepare
from crawler.runs.chronicle import chronicle
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.text import rulebook
from crawler.text.language import _, set_language
from crawler.text.narration import narrate
from crawler.ui.ending import EndScreen
from crawler.ui.menus.creation import PartyBuilder
from crawler.ui.menus.history import History
from crawler.ui.menus.menu import MenuScreen
from crawler.ui.menus.rulebook import Index
from crawler.ui.paint.rows import text_of
from crawler.ui.paint.status import status
from crawler.ui.paint.styles import Styles
from crawler.ui.paint.themes import DARK
from crawler.ui.title import Banner
from tests.english import english_words, words_of
from tests.ui.sitting import playing, sitting, watching
from tools import catalogue

CUT = ("…", "dim")  # the span that the layout puts where it cuts
# What is typed or looked up is the same in every language: ids, option names, commands, a map file's keys.
NOT_PROSE = re.compile(r"\w+([._-]\w+)+|(Volba|--rule|--party) [\w-]+|(?<=─ Směna )\d+: [^─]*|\([a-z, ]+\):")
WAYS_OUT = ("Leave the game", "Begin", "Today's challenge", "Continue", "Watch the replay")
COMMAND_LINES = ("The players' screen",)  # it shows commands to type, with paths


@pytest.fixture(autouse=True)
def in_czech(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_language("cs")


def faults(sat, but=""):
    # The log's list shows only how a long line begins. `read_menu` checks that its details show the rest.
    rows = [] if isinstance(sat.ui.top, History) else sat.app.canvas.rows
    cut = [text_of(row).strip() for row in rows if CUT in row]
    allowed = {"tab", "home", "end", *rulebook.ids(), *shipped_maps(), *words_of(but)}
    return cut + sorted(words_of(NOT_PROSE.sub(" ", sat.screen)) & english_words() - allowed)


def check(sat, but=""):
    assert not (found := faults(sat, but)), f"{found}\n{sat.screen}"


def in_the_box(sat):
    """The words of the menu in front, without what lies beside it."""
    left, top = sat.find("╭")
    right = sat.rows[top].index("╮")
    return " ".join(word for row in sat.rows[top:] for word in row[left + 1 : right].split())


def shows(sat, text):
    assert " ".join(text.split()) in in_the_box(sat), f"{text}\n{sat.screen}"


def read_menu(sat):
    """Its title, and every choice with its details, or else its text to the last page."""
    screen = sat.ui.top
    shows(sat, screen.menu.title)
    for _choice in screen.menu.choices:
        check(sat)
        # The rulebook's index shows only how a page begins.
        for row in [] if isinstance(screen, Index) else screen.menu.choices[screen.index].details():
            shows(sat, text_of(row))
        sat.press("down")
    page = None
    while not screen.menu.choices and page != sat.screen:
        page = sat.screen
        check(sat)
        sat.press("pagedown")


def browse(sat, seen):
    """Read the view in front and every menu that it leads to, but for those seen before."""
    screen, stack = sat.ui.top, list(sat.ui.screens)
    if not isinstance(screen, MenuScreen):
        check(sat)
        return
    menu = screen.menu
    if (mark := (menu.title, *(choice.label for choice in menu.choices))) in seen:
        return
    seen.add(mark)
    read_menu(sat)
    for choice in menu.choices if menu.title != _("Choose a file") else ():
        if choice.do and not choice.why_not and choice.label not in map(_, WAYS_OUT + COMMAND_LINES):
            choice.do()
            if sat.ui.top not in stack:
                sat.app.canvas.paint()
                browse(sat, seen)
            sat.ui.screens[:] = stack


def browse_keys(sat, keys, seen):
    """What these keys open. No choice is played, so the game stays as it is."""
    play = sat.play
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(play.controller, "give", lambda command, sure=False, then=None: None)
        for key in keys:
            browse(sat.press(key), seen)
            sat.ui.back_to(play)


def bot_plays(sat, commands):
    """The screen is drawn after each."""
    bot = Bot()
    for _command in range(commands):
        if sat.known.ending:
            return
        assert sat.play.controller.give(bot.choose(sat.known), sure=True)
        sat.ui.back_to(sat.play)
        sat.app.canvas.paint()
        yield sat.known


def titles(seen):
    return {mark[0] for mark in seen}


def test_a_cut_and_an_english_word_are_noticed(tmp_path):
    with playing(prepare("česky"), tmp_path) as sat:
        assert not faults(sat)
        sat.play.controller.refusal = "The door is stuck."
        sat.app.canvas.paint()
        assert "stuck" in faults(sat)
        sat.play.controller.refusal = "Příliš dlouhé. " * 20
        sat.app.canvas.paint()
        assert faults(sat)


@pytest.mark.parametrize("level", [1, 6])
def test_a_game_with_the_overlay_off_and_on(level, tmp_path):
    with playing(prepare("česky", level=level), tmp_path) as sat:
        fought = False
        for known in bot_plays(sat, 250):
            fought |= bool(known.encounter)
            check(sat)
            if known.depth and not known.ending:
                check(sat.press("d"))
                sat.press("d")
        assert fought


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_crowded_top_line_is_not_cut(language, tmp_path):
    set_language(language)
    with playing(prepare("česky", level=6), tmp_path) as sat:
        known = next(known for known in bot_plays(sat, 250) if known.encounter)
        known.turn, known.descent, known.party.doused = 1000, known.options.descents, True
        top = status(known, 80, _("Referee's view"))
        assert CUT not in top
        assert all(words in text_of(top) for words in (_("Referee's view"), _("Dark"), _("LAST DESCENT")))


def test_the_menus_of_the_dungeon_and_of_a_fight(tmp_path):
    with playing(prepare("česky", level=6), tmp_path) as sat:
        seen = set()
        assert any(known.depth for known in bot_plays(sat, 250))  # veterans begin in town
        browse_keys(sat, "cizubPvgS", seen)
        assert any(known.encounter for known in bot_plays(sat, 250))
        browse_keys(sat, "Oeazub", seen)
        assert titles(seen) >= {
            "Družina",
            "Batoh",
            "Kouzla",
            "Zbraně ve výcviku",
            "Předvádění",
            "Rozkazy",
            "Útěk",
        }


def test_the_town(tmp_path):
    with playing(prepare("česky", level=6), tmp_path) as sat:
        sat.press("t")
        seen = {(_("The rulebook"), *(rule.title for rule in rulebook.entries()))}
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sat.play.controller, "give", lambda command, sure=False, then=None: None)
            browse(sat, seen)
        assert titles(seen) >= {"Město", "Zbraně", "Prodat", "Krčma: řeči a posily", "Další"}


def test_help_the_settings_and_every_page_of_the_rulebook(tmp_path):
    with playing(prepare("česky", level=6), tmp_path) as sat:
        seen = set()
        browse_keys(sat, "?", seen)
        pages = {f"{rule.title} ({rule.id})" for rule in rulebook.entries()}
        assert titles(seen) >= {"Klávesy", "Značky", "Nastavení", "Změnit klávesu", *pages}


def test_the_main_menu(tmp_path):
    recorded(tmp_path / "run.jsonl", 5)
    with sitting(Banner, tmp_path) as sat:
        seen = set()
        browse(sat, seen)
        assert titles(seen) >= {"Nová hra", "Vaše družina", "Domácí pravidla", "Síň slávy"}


def test_the_end_of_a_run(tmp_path):
    with playing(prepare("česky"), tmp_path) as sat:
        bot = Bot(RECKLESS)
        while not sat.known.ending:
            assert sat.play.controller.give(bot.choose(sat.known), sure=True)
        assert isinstance(sat.ui.top, EndScreen)
        check(sat.press("tab"))
        read_menu(sat.press("e"))
        read_menu(sat.press("escape", "f"))


def test_plain_ascii_has_a_stand_in_for_every_czech_letter_and_mark():
    messages = catalogue.translations().values()
    marks = {mark for message in messages for mark in "".join(catalogue.forms(message.string))}
    styles = Styles(DARK, colour=False, ascii=True)
    assert {mark for mark in marks if styles.segments([(mark, "text")])[0].text == "?"} == {"?"}


def recorded(path, commands=150):
    run, bot = Run.start(prepare("česky"), path), Bot()
    log = []
    while len(log) < commands and not run.known.ending:
        log.append(narrate(run.known, run.play(bot.choose(run.known)).events))
    run.close()
    return log


def test_the_replay(tmp_path):
    recorded(tmp_path / "run.jsonl")
    with watching(tmp_path / "run.jsonl") as sat:
        playback = sat.ui.top.replay
        for _moment in playback.moments(False):
            sat.press("n", "d")
            check(sat, but=playback.line(playback.position()).command)
        sat.press("home")
        for key in "?octga":
            sat.press(key)
            (read_menu if isinstance(sat.ui.top, MenuScreen) else check)(sat)
            sat.press("escape")


@pytest.mark.parametrize(("played_in", "watched_in"), [("cs", "en"), ("en", "cs")])
def test_a_run_recorded_in_one_language_replays_in_the_other(played_in, watched_in, tmp_path):
    logs, screens = {}, {}
    for language in (played_in, watched_in):
        set_language(language)
        logs[language] = recorded(tmp_path / f"{language}.jsonl")
    for language in (played_in, watched_in):
        path = tmp_path / f"{language}.jsonl"
        with watching(path) as sat:
            screens[language] = [sat.press("n").words for _moment in sat.ui.top.replay.moments(False)]
            assert logs[watched_in][-1][-1].text in sat.press("end").words
    assert logs[played_in] != logs[watched_in]
    assert screens[played_in] == screens[watched_in] != []


def test_a_woman_is_feminine_on_her_sheet_and_in_the_chronicle(tmp_path):
    with playing(prepare("česky"), tmp_path) as sat:
        shows(sat.press("c", "down"), "Vesna, elfka hraničářka 1")
        shows(sat, "pravačka")
    recorded(tmp_path / "new.jsonl", 1)
    written = "".join(chronicle(Playback.open(tmp_path / "new.jsonl"), 0, overlay=False))
    assert "| Vesna | elfka | hraničářka |" in written


def test_a_woman_is_feminine_while_the_party_is_rolled(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        muster = PartyBuilder(sat.ui, print)
        hero = muster.heroes[0]
        hero.race, hero.calling, hero.sex, hero.hand = "halfling", "thief", "female", "left"
        choice = muster.menu().choices[1]
        assert choice.note == "hobitka, zlodějka"
        choice.do()
        assert {"hobitka", "zlodějka", "levačka"} <= {it.note for it in sat.ui.top.menu.choices}
