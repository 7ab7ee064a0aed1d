# Does shuffling the hand at every pass help the quicker player more than shuffling when stuck?
name: hand-shuffle
title: Should the hand be shuffled at every pass?
description: >
  Ligretto's editions and tables differ. The standard rules have the hand shuffled only when everyone
  is stuck, and the booklet's and the house rules at every pass. Here you (“me”) are quicker than an
  opponent of the usual speed, and under each of the three the same deals are played both ways.
game: ligretto
games: 100000               # the difference is small, so it takes many games
players: [{name: me}, {name: you}]
cases:
  house: {rules.preset: house}
  standard: {rules.preset: standard}
  booklet: {rules.preset: booklet}
sweep:
  rules.hand_shuffle: [when_stuck, every_pass]
  players.me.speed: [1.1, 1.25, 1.5, 2]
analyses:
  - win_rate:
      question: Does shuffling at every pass help the quicker player?
      contrast: rules.hand_shuffle
      means: [duration, stalls]
