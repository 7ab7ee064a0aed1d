# How much slower, or less attentive, can a bad shuffler be and still break even?
name: shuffle-or-speed
title: What is a bad shuffle worth in speed and attention?
description: >
  In two-player Ligretto, the lazy shuffler is made slower, or less attentive, until the edge is
  gone. The opponent shuffles perfectly. The first two answers range over many plausible tables. The
  others are the lazy shuffler's best case: the laid cards are always gathered on top, and the
  opponent notices 90% of the cards that fit.
shared:
  game: ligretto
  games: 10000
  players:
    - {name: the lazy shuffler, shuffle: {method: riffle}}
    - {name: the opponent}
compare:
  - name: ordinary habits
    games: 700              # at each table
    vary: {ranges: plausible, settings: 64}
    sweep:
      players.the lazy shuffler.shuffle:
        - &usual {method: overhand, times: 3, up_to: 6}
        - {method: riffle, times: 2, up_to: 4}
        - &none {method: none}
      players.the lazy shuffler.speed: [0.25, 0.5, 0.7, 0.85, 1, 1.25, 2]
    analyses:
      - sensitivity:
          question: How much slower can an everyday shuffler be?
          of: break_even
          lead: {players.the lazy shuffler.shuffle: *usual}
      - sensitivity:
          question: And someone who never shuffles?
          of: break_even
          lead: {players.the lazy shuffler.shuffle: *none}
  - name: speed
    cases: &rules
      house: {rules.preset: house}
      standard: {rules.preset: standard}
    sweep:
      players.the lazy shuffler.shuffle.times: [0, 1, 2, 3]
      players.the lazy shuffler.speed: [0.25, 0.35, 0.5, 0.65, 0.8, 0.9, 1]
    analyses:
      - break_even: {question: "How much slower at best, under house rules with the laid cards on top?"}
  - name: attention
    cases: *rules
    sweep:
      players.the lazy shuffler.shuffle.times: [0, 1, 2, 3]
      players.the lazy shuffler.attention: [0.2, 0.3, 0.4, 0.55, 0.7, 0.8, 0.9]
    analyses:
      - break_even: {question: "And how much less attentive?"}
