# Do holding back, delaying or watching pay?
name: tactics
title: Do tactics pay at Ligretto?
description: >
  You meet an equal opponent, who lays the first card that fits, at many plausible tables. You try
  one tactic: holding back cards that would open a pile for their row, delaying such a lay for some
  seconds until they are busy, or watching the piles that your own row waits for, at a cost in
  attention to your hand.
game: ligretto
games: 1200                           # at each table
players: [{name: me}, {name: you}]
vary: {ranges: plausible, settings: 64}
cases:
  house: {rules.preset: house}
  standard: {rules.preset: standard}
sweep:
  players.me.tactics:
    - {}                              # none: the others are measured against this
    - &best {hold_back: hand}
    - {hold_back: all}
    - {delay: 1}
    - {delay: 3}
    - {watch: 1, watch_cost: 0.02}
    - {watch: 1, watch_cost: 0.1}
analyses:
  - sensitivity:
      question: Does it pay to hold cards back?
      lead: {case: house, players.me.tactics: *best}
  - win_rate: {question: "Which tactics win more rounds?", contrast: players.me.tactics}
