"""A room's note, which comes up for the referee as the party enters and stays while it is there."""

from crawler.model.events.exploring import RoomEntered
from crawler.runs.secrets import Secrets
from crawler.text.language import _, prose
from crawler.ui.paint.rows import Row


def room_notes(secrets: Secrets | None) -> list[Row]:
    """Also of a room that the last command only passed through."""
    if not secrets or not secrets.world.known.depth:
        return []
    terrain, known = secrets.world.terrain, secrets.world.known
    entered = [event.room for event in secrets.recent[-1].events if type(event) is RoomEntered]
    ids = dict.fromkeys([terrain.room_of.get(known.at, -1), *entered])
    rooms = [terrain.rooms[id] for id in ids if id in terrain.rooms and id in known.chart.entered]
    return [
        [(f" ◆ {prose(room.name, room.name_id) or _('Note')}: ", "title"), (prose(room.note), "secret")]
        for room in rooms
        if room.note
    ]
