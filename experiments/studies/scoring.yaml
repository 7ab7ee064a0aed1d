# Is the double penalty too harsh, and which rules reveal skill soonest?
name: scoring
title: Which Ligretto rules find the better player soonest?
description: >
  Two players of unknown speed play with stacks and rows of several sizes, and each round is scored
  in several ways. One of them is a tactician, who takes up whichever tactic pays best under each
  rule; later both do. A rule rewards skill if the better player is soon reliably ahead.
shared:
  game: ligretto
  seed: 1
  games: 20000              # half choose the tactics and the best rule; the other half confirm it
  rules: {preset: house}
  players:                  # speeds are drawn anew for each game, and differ by about 20%
    - {name: the tactician, speed: {lognormal: {median: 1, sigma: 0.2}}}
    - {name: the opponent, speed: {lognormal: {median: 1, sigma: 0.2}}}
compare:
  - name: plausible tables
    games: 3000             # at each table
    vary: {ranges: plausible, settings: 64}
    sweep:
      players.the tactician.tactics: [{}, {hold_back: hand}]
    analyses:
      - sensitivity:
          question: Under house rules, does the better player show sooner with no penalty?
          of: scoring
          options: {rules: [{penalty: 0}]}
  - name: one adapts
    sweep:                  # these change the play, so each is played
      rules.stack: [5, 10, 15, 20]
      rules.row: [3, 5, 7]
      players.the tactician.tactics: &tactics
        - {}                # where a player starts; then the two that can pay in the study `tactics`
        - {hold_back: hand}
        - {watch: 1, watch_cost: 0.02}
    cases:                  # the first is the headline; the other checks it
      house:
      standard: {rules.preset: standard}
    analyses:
      - scoring:
          rules: &scorings  # these change only the points, so the same rounds are scored again
            - {penalty: 0}
            - {penalty: 1}
            - {penalty: 3}
            - {penalty: 4}
            - {per_card: 0} # only the stack counts
            - {out_bonus: 10}
            - {penalty_cap: 10}
            - {floor: 0}
  - name: both adapt
    sweep:
      players.the tactician.tactics: *tactics
      players.the opponent.tactics: *tactics
    cases:
      house:
      standard: {rules.preset: standard}
    analyses:
      - scoring:
          question: Which scoring rewards skill if both players adapt to it?
          rules: *scorings
analyses: []
