"""Estimators: DataFrames in, small typed results out."""

from importlib import import_module
from typing import Any

# Imported on first use, so that no command waits for libraries that only other estimators need.
_HOMES = {
    "Estimate": "core.intervals",
    "Factor": "races.logistic",
    "Layout": "races.scoring",
    "Rule": "races.scoring",
    "TooLittleData": "core.intervals",
    "blockages": "races.deadlocks",
    "bound_winnability": "solitaires.winnability",
    "effect_of_cards": "races.opening_row",
    "effect_of_sums": "races.opening_row",
    "find_break_even": "general.break_even",
    "fit_difficulty": "solitaires.difficulty",
    "fit_win_model": "races.logistic",
    "follow_pace": "races.pace",
    "form_over_time": "records.form",
    "judge_losses": "solitaires.fault",
    "measure_order": "races.deck_order",
    "monthly_rates": "records.solitaire_log",
    "player_win_rates": "general.win_rate",
    "rank_rules": "races.scoring",
    "rate_players": "records.ratings",
    "riffle_distance": "races.riffles",
    "rounds_to_know": "races.time_to_know",
    "share_among_rivals": "general.skill_or_luck",
    "share_among_solitaires": "general.skill_or_luck",
    "split_luck": "general.luck",
    "win_difference": "general.win_rate",
    "win_rate_trend": "records.solitaire_log",
    "wins_by_round": "races.build_up",
    "worse_given_loss": "races.worse_given_loss",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
