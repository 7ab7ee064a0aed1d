"""The card table: one drawing of a solitaire's scene, for play, replays and reviews."""
