"""What a screen is given holds no secret."""

from crawler.model.setup import Setup
from crawler.model.world import World
from crawler.rules.preparing import prepare
from crawler.runs.access import PlayerReplay, PlayerRun
from crawler.runs.run import Run
from crawler.text.narration import narrate
from tests.runs.recorded import play_at_random, scripted


def test_neither_holds_the_world_and_asking_for_it_marks_the_run(path):
    scripted(path, "east", "listen")
    replay, run = PlayerReplay.open(path), PlayerRun.resume(path)
    held = [*vars(replay).values(), *vars(run).values(), *vars(run.file).values()]
    assert not any(isinstance(it, World | Setup | Run) for it in held)
    assert "door.listen" in repr(run.secrets().recent[-1].events) and run.file.marks == {"overlay"}
    assert not any("hidden=True" in repr(line) for line in (*run.recent, *run.lines(), replay.line(2)))


def test_the_log_needs_no_hidden_event():
    for seed in range(4):
        run = play_at_random(Run.start(prepare(str(seed), level=3), None), seed, 190, bot_share=0.8)
        for line in run.recent:
            assert narrate(run.known, line.as_seen().events) == narrate(run.known, line.events)
