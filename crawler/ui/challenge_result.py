"""The line that a finished challenge gives to send."""

from crawler.model.knowledge import Knowledge
from crawler.runs import saves_folder
from crawler.runs.run_file import RunFile
from crawler.text.endings.result_line import result_line
from crawler.ui.screen import Ui


def result_of(ui: Ui, known: Knowledge, file: RunFile) -> str:
    """Empty unless it is a challenge. It is printed again on leaving, where it can be selected."""
    if not known.challenge:
        return ""
    runs = saves_folder.list_runs(ui.saves)
    own = next((run for run in runs if run.path == file.path), None)
    earlier = [
        run
        for run in runs
        if run.challenge == known.challenge and run.turn and own and run.modified < own.modified
    ]
    result = result_line(known, file.marks, len(earlier) + 1)
    ui.exit_messages += [result] * (result not in ui.exit_messages)
    return result
