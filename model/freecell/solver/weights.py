"""Written by tools/fit_freecell_heuristic.py. Do not edit."""

WEIGHTS = {
    "card_out": 97,
    "full_cell": 142,
    "full_column": 118,
    "cramped": 64,
    "dealt_card": 24,
    "rank_to_move": 1,
    "rank_at_foot": 12,
    "blocking": 4,
    "can_go_home": 16,
    "lone_card_has_place": -34,
    "run_has_place": -52,
    "over_next_card": 32,
    "run_over_next_card": 83,
    "over_nearest_card": 14,
}
