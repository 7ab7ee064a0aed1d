"""Estimates as JSON."""

import dataclasses
import json
import math
from collections.abc import Mapping
from enum import Enum
from typing import Any

import numpy as np

from ...analysis.core.labels import Label
from ..labels import cell_name
from ..players import differences


def listed(found: Mapping[Label, Any]) -> tuple[Any, ...]:
    """Return each cell's result, with its `label`, `case` and `population` where it has those."""
    results = []
    for label, result in found.items():
        about = {"label": cell_name(label), "case": label.case}
        about |= {"population": differences(label.players)}
        filled = {name: value for name, value in about.items() if hasattr(result, name)}
        results.append(dataclasses.replace(result, **filled))
    return tuple(results)


def to_json(value: Any, indent: int | None = 1) -> str:
    """Spell results as strict JSON, in which a missing or infinite number is null.

    It is all ASCII, and so reads the same whatever encoding a pipe or an editor assumes.
    """
    return json.dumps(_plain(value), indent=indent, allow_nan=False)


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return _plain(value.value)
    if isinstance(value, np.ndarray | np.generic):
        return _plain(value.tolist())
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if dataclasses.is_dataclass(value):
        # A field left out of the repr holds bulk, such as posterior draws.
        return {f.name: _plain(getattr(value, f.name)) for f in dataclasses.fields(value) if f.repr}
    if hasattr(value, "_asdict"):
        return _plain(value._asdict())
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return str(value)
