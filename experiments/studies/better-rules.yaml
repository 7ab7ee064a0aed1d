# Which small changes make skill show sooner, at no cost to the fun of a round?
name: better-rules
title: Can small changes make Ligretto a better test of skill?
description: >
  Two players try the standard rules with one change to the play, one to the scoring, or both. They
  differ in speed, and in two tactics: watching the piles, and waiting before they open one. Nobody
  holds cards back, a tactic that pays only while cards left on the stack cost points.
game: ligretto
seed: 1
games: 12000                # at each table; half choose the rules, and the other half report
rules: {preset: standard}
players:                    # drawn anew for each game
  - name: Ann
    speed: {lognormal: {median: 1, sigma: 0.2}}
    tactics: {watch: {uniform: {low: 0, high: 1}}, delay: {uniform: {low: 0, high: 1}}}
  - name: Bob
    speed: {lognormal: {median: 1, sigma: 0.2}}
    tactics: {watch: {uniform: {low: 0, high: 1}}, delay: {uniform: {low: 0, high: 1}}}
vary: {ranges: plausible, settings: 32}
cases:                      # these change the play, so each is played; the first is the usual game
  the usual rules: {}
  a stack of 8: {rules.stack: 8}
  a stack of 12: {rules.stack: 12}
  a row of 4: {rules.row: 4}
  a row of 6: {rules.row: 6}
  a row of 7: {rules.row: 7}
  turning one card: {rules.turn: 1}
  turning two cards: {rules.turn: 2}
  playing from the stack: {rules.stack_top_playable: true}
  shuffling every pass: {rules.hand_shuffle: every_pass}
analyses:
  - trade_offs:
      question: Which small changes to the standard rules make skill show sooner?
      aims: [minutes, changes]
      limits:
        length: usual
        stalls: usual
        close_finishes: {at_least: 0.95, relative: true}    # about one round in 100 fewer
      scorings: [{penalty: 0}, {penalty: 1}, {out_bonus: 5}]
