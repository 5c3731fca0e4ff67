"""Features, triggers and wandering events as a map file's entries."""

from typing import Any

from msgspec.structs import asdict

from crawler.dungeons import feature_format as form
from crawler.model.features import PLACED_EFFECTS, Choice, Feature, Outcome, Squares, Trigger
from crawler.model.squares import xy


def feature_entry(feature: Feature) -> form.FeatureEntry:
    choices = tuple(
        form.ChoiceEntry(**_shared(it), name=it.name, pay=form.PriceEntry(**asdict(it.pay)), hidden=it.hidden)
        for it in feature.choices
    )
    plain = {key: getattr(feature, key) for key in ("kind", "name", "text", "secret", "hidden", "note")}
    return form.FeatureEntry(**plain, at=xy(feature.at), choice=choices)


def trigger_entry(trigger: Trigger) -> form.TriggerEntry:
    return form.TriggerEntry(**_shared(trigger.does), at=_places(trigger.squares), note=trigger.note)


def event_entry(does: Choice) -> form.EventEntry:
    return form.EventEntry(**_shared(does))


def _shared(does: Choice) -> dict[str, Any]:
    fields = {key: getattr(does, key) for key in form.EventEntry.__struct_fields__}
    return fields | {"then": _outcome(does.then), "otherwise": _outcome(does.otherwise)}


def _outcome(outcome: Outcome) -> form.OutcomeEntry:
    fields = {key: getattr(outcome, key) for key in form.OutcomeEntry.__struct_fields__}
    return form.OutcomeEntry(**fields | {key: _places(fields[key]) for key in PLACED_EFFECTS})


def _places(squares: Squares) -> form.Places:
    return [list(xy(at)) for at in squares] or None
