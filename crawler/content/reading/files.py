"""From what a person typed after `--map` or `--party` to the file's text."""

from io import BytesIO, TextIOWrapper
from pathlib import Path

from crawler.content.reading.file_types import Wanted, check_type
from crawler.content.reading.names import Names
from crawler.content.reading.spelling import fold
from crawler.model.errors import BadInput

MAX_BYTES = 20_000_000


def shipped_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def find(name_or_path: str, shipped: dict[str, Path]) -> Path:
    """A shipped name wins over a file that happens to have it; `./name` means the file."""
    return shipped.get(fold(name_or_path)) or Path(name_or_path)


def read_file(path: Path, shipped: dict[str, Path], wanted: Wanted) -> str:
    try:
        if path.is_dir():
            raise BadInput("{path} is a folder, not a file.", path=path)
        if path.stat().st_size > MAX_BYTES:
            raise BadInput("{path} is too big: the limit is {limit} MB.", path=path, limit=MAX_BYTES // 10**6)
        if path.is_char_device():
            raise BadInput("{path} is a device, not a file.", path=path)
        stored = path.read_bytes()
        if path not in shipped.values():
            check_type(path, stored, wanted)
        return TextIOWrapper(BytesIO(stored), "utf-8-sig").read()
    except FileNotFoundError:
        if path.suffix or len(path.parts) > 1:
            raise BadInput("There is no file {path}.", path=path) from None
        raise BadInput(
            "There is no file {path}. {problem}", path=path, problem=Names(shipped).unknown(str(path))
        ) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(
            "{path} is not UTF-8 text (line {line}). Save it as UTF-8.", path=path, line=line
        ) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise BadInput("{path} cannot be read: {reason}.", path=path, reason=reason) from None
