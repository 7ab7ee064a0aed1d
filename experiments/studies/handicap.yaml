# Which stack size evens a game between unequal players?
name: handicap
title: Which stack evens a game of Ligretto?
description: >
  The quicker player takes a taller stack, and the opponent keeps the usual one. The first answer
  ranges over many plausible tables, with one set of cards each. The others are for one table.
shared:
  game: ligretto
  games: 10000
  players: [{name: the quicker player}, {name: the opponent}]
compare:
  - name: plausible tables
    games: 400              # at each table
    vary: {ranges: plausible, settings: 64}
    sweep:
      players.the quicker player.speed: [1.25, 1.5, 2]
      players.the quicker player.stack: [10, 11, 12, 14, 16, 19]
    analyses:
      - sensitivity:
          question: Which stack evens the game, against a stack of 10?
          of: break_even
          options: {key: players.the quicker player.stack}
          lead: {players.the quicker player.speed: 1.5}
  - name: house
    rules: {preset: house}
    sweep:
      players.the quicker player.speed: [1.1, 1.25, 1.5, 2]
      players.the quicker player.stack: [20, 22, 24, 26, 29, 32, 35]
    analyses:
      - break_even:
          question: Which stack evens a house game, against a stack of 20?
          key: players.the quicker player.stack
  - name: standard
    rules: {preset: standard}
    sweep:
      players.the quicker player.speed: [1.1, 1.25, 1.5, 2]
      players.the quicker player.stack: [10, 11, 12, 13, 14, 15]
    analyses:
      - break_even:
          question: Which stack evens a standard game, against a stack of 10?
          key: players.the quicker player.stack
