"""What is wrong with one file, gathered so that all of it is told at once."""

from crawler.content.reading.positions import KeyPath, folded
from crawler.model.errors import N_, BadInput, Problem, each_of, together

MAX_ERRORS = 100


class Located(BadInput):
    def __init__(self, source: str, line: int, column: int, problem: Problem | str) -> None:
        message = N_("{source}, line {line}, column {column}: {problem}")
        super().__init__(message, source=source, line=line, column=column, problem=problem)
        self.source, self.line, self.column = source, line, column
        self.key_path: KeyPath | None = None  # of the value that it is about


class Enough(Exception):
    """Reading stops here, with the errors found so far."""


class Faults:
    """One error for each value: whatever else is said of it only follows from the first."""

    def __init__(self, source: str = "") -> None:
        self._source = source
        self._problems: list[Problem] = []
        self._paths: set[KeyPath] = set()
        self._holders: set[KeyPath] = set()  # of those paths
        self._unparsed: set[int] = set()  # lines

    def __bool__(self) -> bool:
        return bool(self._problems)

    def add(self, problem: Problem) -> None:
        for one in each_of(problem):
            if not (isinstance(one, Located) and self._follows(one)):
                self._problems.append(one)
            if len(self._problems) > MAX_ERRORS:
                raise Enough

    def add_unparsed(self, problem: Located) -> None:
        self._problems.append(problem)
        self._unparsed.add(problem.line)

    def _follows(self, problem: Located) -> bool:
        if problem.source != self._source:
            return False
        known = problem.key_path is not None and self.covers(problem.key_path)
        if problem.key_path is not None:
            self.doubt(problem.key_path)
        return known or problem.line in self._unparsed

    def doubt(self, key_path: KeyPath) -> None:
        """Nothing more is said of this value."""
        path = folded(key_path)
        self._paths.add(path)
        self._holders.update(path[:length] for length in range(len(path)))

    def covers(self, key_path: KeyPath) -> bool:
        """Whether the value is wrong, or lies in something that is."""
        if not self._paths:
            return False
        path = folded(key_path)
        return any(path[:length] in self._paths for length in range(1, len(path) + 1))

    def touches(self, key_path: KeyPath) -> bool:
        """The same, or whether a part of it is wrong."""
        return bool(self._paths) and (self.covers(key_path) or folded(key_path) in self._holders)

    def error(self) -> BadInput:
        """All of them, in the order of the file."""
        problems = sorted(self._problems[:MAX_ERRORS], key=self._place)
        for problem in problems:
            if isinstance(problem, Located):
                problem.key_path = None  # it means nothing to a file that holds this one
        if len(self._problems) > MAX_ERRORS:
            problems.append(Problem(N_("There are more errors. Mend these first.")))
        return together(problems)

    def _place(self, problem: Problem) -> tuple[bool, int, int]:
        if isinstance(problem, Located):
            return problem.source != self._source, problem.line, problem.column
        return True, 0, 0
