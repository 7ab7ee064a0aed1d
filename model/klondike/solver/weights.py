"""Written by tools/fit_klondike_heuristic.py. Do not edit."""

WEIGHTS = {
    "card_turned": 22.07,
    "card_beneath": 7.42,
    "earlier_in_stock": 0.37,
    "home": 2.91,
    "in_stock": 5.58,
    "lone_head": 6.05,
    "king_placed": 0.87,
    "head_playable": 15.99,
    "drawn_up": 4.67,
    "drawn_fitting": 2.47,
    "drawn_fitting_wanted": 6.98,
    "drawn_wanted": -2.78,
    "up_out_of_reach": -0.19,
    "within_packet": -0.87,
    "crowded_out_unknown": -6.9,
    "crowded_out_head": 5.03,
    "crowded_out_for_good": -5.7,
    "unknown_next_up": 0.53,
    "unknown_with_parent_in_stock": 2.32,
}
