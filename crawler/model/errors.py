"""Problems that are the user's to fix. Each carries an English template that is translated when shown."""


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


class _Bare:
    """Ignores grammar hints such as `{item:the}`, which only the narrator understands."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, hint: str) -> str:
        return str(self.value)
