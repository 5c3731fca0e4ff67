"""What a map, a party, a lesson and a settings file come to when they are read."""

import json

import msgspec

from crawler.content.loader import lore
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
    "party.toml": lambda path: load_party(str(path), lore(), Options()),
    "lesson.toml": _lesson,
    "settings.json": lambda path: load_settings(),  # from where CRAWLER_SETTINGS says
}


def _plain(value):
    return value.__struct_config__.tag if isinstance(value, type) else dict(value)


def as_read(path):
    return json.loads(msgspec.json.encode(READERS[path.name](path), enc_hook=_plain))
