"""A finding's estimates as a DataFrame."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pandas as pd
from pandas.api.types import is_numeric_dtype

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.labels import Label
from cardluck.experiments.planning.nodes import one_line
from cardluck.questions.entry import Numbers

_COLUMNS = {"value": float, "low": float, "high": float, "n": int}


def as_frame(
    found: Mapping[Label, Any], numbers: Callable[[Any], Numbers], compared: bool
) -> pd.DataFrame:
    """Index the lines by what sets their cell apart, what they are about, and the measure."""
    lines = [
        _cell(label, compared) | _given(about) | {"measure": measure} | vars(estimate)
        for label, result in found.items()
        for about, part in numbers(result)
        for measure, estimate in _estimates(part)
    ]
    last = ["measure", *_COLUMNS]
    index = list(dict.fromkeys(name for line in lines for name in line if name not in last))
    frame = pd.DataFrame(lines, columns=[*index, *last]).astype(_COLUMNS)
    frame = frame.fillna({name: "" for name in index if not is_numeric_dtype(frame[name])})
    return frame.set_index([*index, "measure"])


def _cell(label: Label, compared: bool) -> dict[str, Any]:
    """Spell a cell as its stored rows do."""
    return _given({"experiment": label.experiment if compared else None, "case": label.case}) | {
        key.dotted: one_line(value) if isinstance(value, dict | list) else value
        for key, value in label.swept
    }


def _given(about: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in about.items() if value is not None}


def _estimates(part: Any, prefix: str = "") -> Iterator[tuple[str, Estimate]]:
    for name, value in (part if isinstance(part, dict) else vars(part)).items():
        if isinstance(value, Estimate):
            yield prefix + name, value
        elif dataclasses.is_dataclass(value):
            yield from _estimates(value, f"{prefix}{name}.")
