# What is speed worth, and does it lie in the reflexes or in the hands?
name: speed
title: What is speed worth at Ligretto?
description: >
  You and your opponent differ only in speed. At speed 2 everything takes half as long as at speed
  1, where laying a card takes about a second and a quarter. The first answer ranges over many
  plausible tables; the others are for one table, with house rules (two sets each) unless they say
  otherwise.
shared:
  game: ligretto
  games: 20000
  players: [{name: me}, {name: you}]
compare:
  - name: plausible tables
    games: 1500             # at each table
    vary: {ranges: plausible, settings: 64}
    sweep:
      players.me.speed: [1.1, 1.2, 1.5, 2]
    analyses:
      - sensitivity: {question: "What is a little more speed worth?", lead: {players.me.speed: 1.2}}

  - name: edge
    games: 40000
    sweep:
      players.me.speed: [1, 1.05, 1.1, 1.2, 1.5, 2]
    cases:
      house: {rules.preset: house}
      standard: {rules.preset: standard}
    analyses:
      - win_rate: {question: "How often does the quicker player win?"}
      - time_to_know

  - name: both
    games: 10000
    rules: {preset: house}
    sweep:
      players.me.speed: [0.5, 0.667, 0.8, 1, 1.333, 2]
      players.you.speed: [0.5, 0.667, 0.8, 1, 1.333, 2]
    analyses:
      - win_rate:
          question: How lopsided can a game get?
          published:
            source: An earlier simulation with unpublished timings, read off its plots.
            rates: [[1, 2, 0.065], [1, 1.333, 0.24], [1, 0.8, 0.68], [1, 0.667, 0.80], [1, 0.5, 0.925]]

  - name: reflex-or-hands
    description: Here you are 25% quicker in reacting, in moving your hands, or in both.
    rules: {preset: house}
    cases:
      equal speed: {}
      quicker reflexes: {players.me.reflex: 1.25}
      quicker hands: {players.me.speed: 1.25, players.me.reflex: 0.8}   # reactions stay as they were
      quicker reflexes and hands: {players.me.speed: 1.25}
    analyses:
      - win_rate: {question: "What are quick reflexes and quick hands each worth?", contrast: case}
