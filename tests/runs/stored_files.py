"""What a map, a party, a lesson and a settings file come to when they are read."""

from dataclasses import is_dataclass

import msgspec

from crawler.content.loader import content
from crawler.dungeons.loading import load_map
from crawler.lessons.lesson_file import LessonReader
from crawler.model.options import Options
from crawler.parties.party_file import load_party
from crawler.ui.lessons.captions import KEY_NAMES
from crawler.ui.settings import load_settings


def _lesson(path):
    lesson = LessonReader(str(path), KEY_NAMES).lesson()
    setup = lesson.setup
    return {**vars(lesson), "setup": [setup.seed, setup.options, setup.dungeon]}


READERS = {
    "map.toml": lambda path: load_map(str(path), "1").dungeon,
    "party.toml": lambda path: load_party(str(path), content(), Options()),
    "lesson.toml": _lesson,
    "settings.json": lambda path: load_settings(),  # from where CRAWLER_SETTINGS says
}


def spelled_out(value):
    """As JSON would hold it, but with the fields that are at their defaults too."""
    if isinstance(value, type):
        return value.__struct_config__.tag
    if isinstance(value, msgspec.Struct):
        fields = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        value = {"type": value.__struct_config__.tag, **dict(fields)}
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {str(key): spelled_out(part) for key, part in value.items()}
    return [*map(spelled_out, value)] if isinstance(value, list | tuple) else value


def as_read(path):
    return spelled_out(READERS[path.name](path))
