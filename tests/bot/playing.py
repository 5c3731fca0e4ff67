"""Letting the bot play a scene or a game."""

from crawler.bot.player import Bot
from crawler.rules import game


def play(world, bot=None, turns=200, until=lambda known: False):
    """Returns the commands as text, and all the events. A refusal fails the test."""
    bot, known, commands, events = bot or Bot(), world.known, [], []
    while not known.ending and known.turn < turns and not until(known):
        command = bot.choose(known)
        assert bot.why
        commands.append(str(command))
        events += game.play(world, command)
        assert len(commands) < 100 + 20 * turns, f"going in circles: {commands[-5:]}"
    return commands, events


def verbs(commands):
    return [command.split()[0] for command in commands]


def next_commands(scene, count=1, bot=None):
    bot, commands = bot or Bot(), []
    for _ in range(count):
        commands.append(str(bot.choose(scene.known)))
        scene.do(commands[-1])
    return commands


def round_of(scene, bot=None):
    """The orders that it gives, and the command that fights the round."""
    bot, commands, start = bot or Bot(), [], scene.known.encounter.round
    while scene.known.encounter and scene.known.encounter.round == start:
        commands += next_commands(scene, bot=bot)
    return commands
