"""A run as one web page. The game draws every frame here; the page's script only turns them over."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from string import Template

from crawler.model.knowledge import Knowledge
from crawler.runs.access import PlayerReplay
from crawler.runs.moments import Moment
from crawler.runs.playback import Playback
from crawler.runs.route_maps import RouteMap, numbered, route_maps
from crawler.runs.story import Chapter, Passage, Story
from crawler.runs.titles import epilogue_of, invitation, summary, title_of
from crawler.text.endings.epilogue import Epilogue
from crawler.text.language import _, language, plain
from crawler.text.phrases import hero_title, name_of
from crawler.ui import ending_art
from crawler.ui.exports import charts
from crawler.ui.exports.cast import held
from crawler.ui.exports.recording import Recording, css
from crawler.ui.paint.styles import Styles
from crawler.ui.paint.themes import DARK
from crawler.ui.paint.timeline import SIGNS
from crawler.ui.screenshots import Screenshots

PHONE = 56, 30  # the narrowest screen that has the party beside the map


def page(
    playback: Playback, last: int, size: tuple[int, int], overlay: bool, first: int = 0
) -> Iterator[str]:
    """Between two positions. Without `overlay` nothing is drawn from, or said of, what the party never knew.

    It yields at least once for each position, so that its progress can be shown.
    """
    recordings = {
        f"{shape}-{view}": Recording(Screenshots(*its_size, overlay=view == "referee"))
        for shape, its_size in (("wide", size), ("narrow", PHONE))
        for view in ("players", "referee")[: 1 + overlay]
    }
    replay, story, positions = PlayerReplay(playback), Story(playback), range(first, last + 1)
    playback.seek(first)
    party, depths, health = _party(playback.world.known), [], []
    for position in positions:
        playback.seek(position)
        story.take_in()
        for recording in recordings.values():
            recording.add_frame(replay)
        depths.append(replay.known().depth)
        health.append(_health(replay.known()))
        yield ""
    known, chapters, told = replay.known(), story.chapters(), epilogue_of(playback)
    moments = [it for it in playback.moments(overlay) if it.position in positions]
    notable, numbers = {it.position for it in moments if not it.secret}, numbered(chapters)
    seconds = [held(playback, at, at in notable, not depths[at - first]) for at in positions]
    title = title_of(playback.setup)
    texts = _labels() | {
        "language": language(),
        "title": f"{title}: {told.title}" if told else title,
        "headline": told.title if told else title,
        "summary": summary(playback, told, first).replace(f"{told.title}. " if told else "", "", 1),
        "party": party,
        "turns": " ".join(str(playback.turn_at(at)) for at in positions),
        "seconds": " ".join(f"{it:.1f}" for it in seconds),
        "last_frame": str(last - first),
        "first_turn": str(playback.turn_at(first)),
        "last_turn": str(playback.turn_at(last)),
    }
    markup = {
        "style": _file("page.css"),
        "colours": "".join(f"--{role}:{it};" for role, it in DARK._asdict().items() if isinstance(it, str)),
        "script": _file("page.js"),
        "invitation": "".join(
            f'<p class="invitation">{_tag("span", words)} {_tag("code", command)}</p>'
            for words, command in invitation(playback.setup)
        ),
        "course": charts.course(depths, health),
        "marks": "".join(_marks(moments, positions)),
        "switch": _tag("button", _("Referee's view"), 'id="referee" aria-pressed="false"') * overlay,
        "story": "".join(_chapter(chapter, numbers, first) for chapter in chapters),
        "ending": _ending(told, len(known.party.order)) if told else "",
        "routes": _routes(route_maps(known, story.walks, numbers), numbers, first),
    }
    packed = []
    for name, recording in recordings.items():
        packed.append(f'<script type="application/gzip" id="{name}">{recording.packed()}</script>\n')
        yield ""
    escaped = {name: escape(plain(text)) for name, text in texts.items()}
    yield Template(_file("page.html")).substitute(escaped | markup, recordings="".join(packed))


def _labels() -> dict[str, str]:
    return {
        "play": _("Play"),
        "pause": _("Pause"),
        "back": _("One command back"),
        "on": _("One command on: a turn, or a round"),
        "earlier": _("The previous notable moment"),
        "later": _("The next notable moment"),
        "speed": _("Speed"),
        "turn": _("Turn"),
        "link": _("Copy link"),
        "copied": _("Copied"),
        "timeline": _("Timeline"),
        "depth": _("depth"),
        "health": _("hit points"),
        "keys": _("Space plays, ← → step, n and p go to the next and the previous moment."),
        "no_script": _("The replay needs JavaScript. The story is below."),
        "made_with": _("Played in Six Turns of Light, a dungeon crawler for the terminal."),
    }


def _file(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _tag(name: str, text: object, attributes: str = "") -> str:
    return f"<{name} {attributes}".rstrip() + f">{escape(plain(str(text)))}</{name}>"


def _party(known: Knowledge) -> str:
    return " · ".join(f"{name_of(known, hero.id)}, {hero_title(known, hero)}" for hero in known.heroes)


def _health(known: Knowledge) -> float:
    return sum(max(hero.hp, 0) for hero in known.heroes) / (sum(hero.max_hp for hero in known.heroes) or 1)


def _marks(moments: list[Moment], positions: range) -> Iterator[str]:
    """The gravest last, so that it lies on top. Only those that are rare have their sign."""
    for moment in sorted(moments, key=lambda it: [*SIGNS].index(it.kind)):
        sign, ink, words = SIGNS[moment.kind]
        frame, label = moment.position - positions.start, _("Turn {turn}").format(turn=moment.turn)
        rare = moment.kind in ("note", "death")
        yield _tag(
            "i",
            sign * rare,
            f'data-frame="{frame}" title="{escape(f"{label}: {_(words)}")}" '
            f'style="left:{frame / max(len(positions) - 1, 1):.2%};color:var(--{ink})"'
            + ' class="secret"'
            * moment.secret,
        )


def _chapter(chapter: Chapter, numbers: dict[Passage, int], first: int) -> str:
    passages = "".join(
        f'<a class="{it.kind}" data-frame="{it.first - first}" href="#turn={it.turn}">'
        f"{_tag('i', numbers.get(it, '◆'))}<span>{_tag('b', it.label)} {_tag('span', it.text)}</span></a>\n"
        for it in chapter.passages
    )
    return f"{_tag('h2', chapter.title)}{_tag('p', chapter.totals)}\n{passages}"


def _ending(told: Epilogue, living: int) -> str:
    styles = Styles(DARK)
    art = "\n".join(
        "".join(_tag("span", span.text, f'style="{css(span)}"') for span in styles.segments(row))
        for row in ending_art.picture(told.way, living)
    )
    tale = "".join(_tag("p", paragraph) for paragraph in told.tale)
    fates = "".join(
        f'<div class="{"lost" if it.lost else "living"}">'
        f"{_tag('h3', it.name)}{_tag('small', it.title)}{_tag('p', it.story)}</div>"
        for it in told.fates
    )
    score = "".join(
        f"<tr>{_tag('td', name)}{_tag('td', points)}</tr>"
        for name, points in (*told.parts, (_("Score"), told.score))
    )
    return (
        f'<section id="ending"><pre aria-hidden="true">{art}</pre><div>{_tag("h2", told.title)}{tale}</div>'
        f'<table>{score}</table></section>\n<section id="fates">{fates}</section>'
    )


def _routes(routes: Iterable[RouteMap], numbers: dict[Passage, int], first: int) -> str:
    frames = {number: passage.first - first for passage, number in numbers.items()}
    figures = "".join(
        f"<figure>{_tag('figcaption', it.title)}{charts.route(it, frames)}</figure>\n" for it in routes
    )
    return f'{_tag("h2", _("The route"))}<section id="routes">{figures}</section>' if figures else ""
