"""Problems that are the user's to fix. Each carries an English template that is translated when shown."""

from collections.abc import Sequence


def N_(message: str) -> str:
    """Mark a message for translation later."""
    return message


class Problem(Exception):
    def __init__(self, message: str, /, **details: object) -> None:
        super().__init__(message)
        self.message, self.details = message, details

    def __str__(self) -> str:
        return self.message.format(**{name: _Bare(value) for name, value in self.details.items()})


class Refused(Problem):
    """A command that the party knows to be impossible. It costs no time and no dice."""


class BadInput(Problem):
    """A file or an option that cannot be used."""


class ManyProblems(BadInput):
    """All that is wrong with one file, a line for each."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems[0].message, **problems[0].details)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def each_of(problem: Problem) -> Sequence[Problem]:
    return problem.problems if isinstance(problem, ManyProblems) else [problem]


def together(problems: Sequence[Problem]) -> BadInput:
    first = problems[0]
    return first if len(problems) == 1 and isinstance(first, BadInput) else ManyProblems(problems)


class _Bare:
    """Ignores grammar hints such as `{item:the}`, which only the narrator understands."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, hint: str) -> str:
        return ", ".join(map(str, self.value)) if isinstance(self.value, tuple) else str(self.value)
