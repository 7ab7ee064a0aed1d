# I lost. Am I the worse player, or was it luck?
name: worse-given-loss
title: I lost at Ligretto. Am I the worse player?
description: >
  Two players of unknown speed meet. We know who is quicker, and they do not. How often is the
  loser of a round, an evening or a match the slower one, and where does the luck come from? The
  rules matter: a round under house rules (two sets each, a stack of 20) is longer than a standard
  one, and says more. The command “cardluck worse” assumes standard rules by default.
shared:
  game: ligretto
  seed: 1
  rules: {preset: house}
  players:                  # speeds are drawn anew for each game, and differ by about 20%
    - {name: me, speed: {lognormal: {median: 1, sigma: 0.2}}}
    - {name: you, speed: {lognormal: {median: 1, sigma: 0.2}}}
  cases:                    # the first is the headline; the other checks it
    house:
    standard: {rules.preset: standard}
compare:
  - name: plausible tables
    games: 4000             # at each table
    vary: {ranges: plausible, settings: 64}
    analyses:
      - sensitivity:
          question: What does one lost round say?
          of: worse_given_loss
          lead: {case: standard}
  - name: losses
    games: 20000
    sweep:
      match: [{rounds: 10}, {target: 99}]       # an evening, and a match
    analyses:
      - worse_given_loss: {rounds: [1]}
      - time_to_know: {rounds: 10}
  - name: luck
    games: 2000
    replicates: {skill: 3, deal: 3, play: 3}    # 27 rounds a game
    analyses: [luck]
analyses: []
