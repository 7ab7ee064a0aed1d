# Does shuffling badly pay, and is the loser the worse player?
name: quickstart
title: Does shuffling badly pay at Ligretto?
description: >
  You play a round of Ligretto under house rules, and neither player's speed is known. Your opponent
  shuffles properly. You gather the cards from the round before and give them only a few riffles.
  The round is played at many plausible tables, which differ in pace and in how cards are gathered.
game: ligretto
seed: 1
games: 300                  # at each table, for each value of the sweep
rules: {preset: house}      # two sets each, and a stack of 20
players:                    # speeds are drawn anew for each game, and differ by about 20%
  - name: me
    speed: {lognormal: {median: 1, sigma: 0.2}}
    shuffle: {method: riffle, times: 2}
  - name: you
    speed: {lognormal: {median: 1, sigma: 0.2}}
sweep:
  players.me.shuffle.times: [0, 1, 2, 3, 4, 7]
vary: {ranges: plausible, settings: 32}
analyses:
  - sensitivity: {question: "Does a quick shuffle pay?", lead: {players.me.shuffle.times: 2}}
  - win_rate: {question: "Does it pay more with fewer riffles?"}
  - worse_given_loss
  - logistic
