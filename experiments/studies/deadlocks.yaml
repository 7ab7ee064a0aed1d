# How often, when and why do stalls and deadlocks come, by table size and rules?
name: deadlocks
title: How often does Ligretto get stuck?
description: >
  Equal players meet at tables of two to six. Under the standard rules the hand is shuffled only
  when everyone is stuck. Under the booklet's it is shuffled at every pass, and the stack's top card
  may be laid. The house rules have two sets each, and a shuffle at every pass. Three more cases
  change one rule. Except under house rules, the row shrinks from five cards to three as the table
  grows.
game: ligretto
games: 40000
players: [{name: a}, {name: b}]
cases:
  house: {rules.preset: house}
  standard: {rules.preset: standard}
  booklet: {rules.preset: booklet}
  house, shuffling only when stuck: {rules.preset: house, rules.hand_shuffle: when_stuck}
  standard, shuffling at every pass: {rules.preset: standard, rules.hand_shuffle: every_pass}
  standard, stack top playable: {rules.preset: standard, rules.stack_top_playable: true}
sweep:
  players:                            # the size of the table
    - [{name: a}, {name: b}]
    - [{name: a}, {name: b}, {name: c}]
    - [{name: a}, {name: b}, {name: c}, {name: d}]
    - [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}, {name: f}]
analyses: [deadlocks]
