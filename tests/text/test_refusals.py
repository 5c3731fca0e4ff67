"""No refusal lets an id or an English word into the Czech."""

import ast
import re
from random import Random

from crawler.bot.player import Bot
from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.rules import game, verbs
from crawler.rules.preparing import prepare
from crawler.text.language import set_language
from crawler.text.phrases import explain
from tests.english import english_words, words_of
from tests.random_play import random_command, twin_setup
from tools.messages import PACKAGE

NONSENSE = "žbluňk"
ID = re.compile(r"\b[hpn]\d+\b|\w#|[a-z]-[a-z]{3}")
LEAST_KINDS = 80


def commands(known, rng):
    """A likely command, the same with its last word wrong or left out, and any verb at all."""
    words = str(random_command(known, rng)).split()
    stem = words[:-1] or words
    verb = rng.choice(sorted(verbs.VERBS - {"retire"}))
    return [Command.parse(" ".join(it)) for it in (words, [*stem, NONSENSE], stem, [verb, *words[1:]])]


def refused(world, commands):
    """Each refusal with its command, its English and its Czech."""
    for command in commands:
        try:
            game.play(world, command)
        except Refused as refusal:
            yield command, refusal.message, explain(refusal, world.known)


def at_random(setup):
    """The bot has every other go, to get the party about."""
    world, rng, bot = game.begin(setup)[0], Random(setup.seed), Bot()
    for _step in range(1000):
        yield from refused(world, commands(world.known, rng))
        if world.known.ending:
            return
        game.play(world, bot.choose(world.known))


def in_town():
    """What random play is too poor or too brief to reach."""
    world = game.begin(prepare("česky", level=6))[0]
    known = world.known
    wizard = next(hero for hero in known.heroes if hero.calling == "wizard")
    wizard.new_spells = 1
    lines = ["stairs up", NONSENSE, f"dog train {NONSENSE}", "buy emerald", f"spend {wizard.id} {NONSENSE}"]
    lines += [f"{verb} {wizard.id} beast-speech" for verb in ("learn", "cast")]
    lines += [f"spend {wizard.id} {aspect}" for aspect in ("failure", "mag") for _time in range(12)]
    yield from refused(world, map(Command.parse, lines))
    known.party.dog = None
    yield from refused(world, [Command.parse(f"dog get {NONSENSE}")])
    yield from refused(world, [Command.parse(f"dismiss {hero.id}") for hero in known.heroes])


def leaks(command, czech):
    """A word that means nothing where it was typed is quoted back as it was."""
    ours = re.sub("„([^“]*)“", lambda it: "" if it[1] in str(command).split() else it[0], czech)
    return words_of(ours) & english_words() | set(ID.findall(ours))


def test_an_id_and_an_english_word_are_noticed():
    command = Command.parse("cast h4 sleep")
    assert not leaks(command, "Nic takového jako „sleep“ neexistuje.")
    for text in ("Může se naučit: fetch.", "h4 nemá magy.", "Chybí: zzz-yyy.", "Stojí tam skřet#2."):
        assert leaks(command, text)


def test_every_refusal_is_czech():
    set_language("cs")
    setups = [twin_setup(seed, 1) for seed in range(8)]
    setups += [prepare(f"česky {level}", level=level) for level in (1, 2, 3, 6, 10)]
    found = [*(it for setup in setups for it in at_random(setup)), *in_town()]
    assert len({english for _command, english, _czech in found}) >= LEAST_KINDS
    found = [it for it in found if it[1] != "Say one of: {words}."]  # it lists the words to type
    assert not {english: czech for command, english, czech in found if leaks(command, czech)}
    spells = {f"„{spell}“" for spell in setups[-1].content.spells}
    about_spells = {czech for _command, english, czech in found if re.search("spell|learn", english)}
    assert not {czech for czech in about_spells if any(spell in czech for spell in spells)}


def test_no_refusal_makes_a_list_of_its_own():
    """This covers those that no game above provokes. Ids go in as a tuple, which `say` turns into names."""
    details = [
        (path.name, ast.unparse(detail))
        for path in PACKAGE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Refused"
        for detail in call.keywords
    ]
    assert details
    assert not [it for it in details if ".join(" in it[1]]
