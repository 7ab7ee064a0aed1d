# What is it worth to notice more of the cards that fit?
name: attention
title: What is attention worth at Ligretto?
description: >
  You and your opponent are equally quick, and differ only in attention: the chance of noticing, at
  each look, a card that fits. It is usually 90%. The first answer ranges over many plausible
  tables; the others are for one table, with house rules (two sets each) unless they say otherwise.
shared:
  game: ligretto
  games: 40000
  players: [{name: me}, {name: you}]
compare:
  - name: plausible tables
    games: 1500             # at each table
    vary: {ranges: plausible, settings: 64}
    sweep:
      players.me.attention: [1.0, 0.8, 0.7, 0.5]
    analyses:
      - sensitivity:
          question: What does it cost to overlook cards?
          lead: {players.me.attention: 0.7}

  - name: edge
    sweep:
      players.me.attention: [0.9, 1.0, 0.8, 0.7, 0.5]
    cases:
      house: {rules.preset: house}
      standard: {rules.preset: standard}
    analyses:
      - win_rate: {question: "How often does the more attentive player win?"}
      - time_to_know

  - name: both
    games: 10000
    rules: {preset: house}
    sweep:
      players.me.attention: [0.3, 0.5, 0.7, 0.9, 1.0]
      players.you.attention: [0.3, 0.5, 0.7, 0.9, 1.0]
    analyses:
      - win_rate:
          question: How lopsided can a game get?
          published:
            source: An earlier simulation with unpublished timings, read off its plots.
            rates: [[0.9, 0.3, 0.97], [0.9, 0.5, 0.88], [0.9, 0.7, 0.67], [0.9, 1.0, 0.42]]
