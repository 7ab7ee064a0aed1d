# Does shuffling the hand at every pass help the quicker player more than shuffling when stuck?
name: hand-shuffle
title: Should the hand be shuffled at every pass?
description: >
  Ligretto's editions and tables differ. The standard rules have the hand shuffled only when
  everyone is stuck, and the booklet's and the house rules at every pass. Here one player is quicker
  than the other, and the same deals are played both ways: first at many plausible tables, then at
  one table under each of the three sets of rules.
shared:
  game: ligretto
  players: [{name: the quicker player, speed: 1.5}, {name: the opponent}]
compare:
  - name: plausible tables
    games: 4000             # at each table; the difference is small, so it takes many
    vary: {ranges: plausible, settings: 64}
    sweep:
      rules.hand_shuffle: [when_stuck, every_pass]
    analyses:
      - sensitivity: {question: "Does it help a player who is 50% quicker?", headline: change}
  - name: rules
    games: 50000
    cases:
      standard: {rules.preset: standard}
      booklet: {rules.preset: booklet}
      house: {rules.preset: house}
    sweep:
      rules.hand_shuffle: [when_stuck, every_pass]
      players.the quicker player.speed: [1.1, 1.5, 2]
    analyses:
      - win_rate:
          question: What does it change under standard rules?
          contrast: rules.hand_shuffle
          means: [duration, stalls]
