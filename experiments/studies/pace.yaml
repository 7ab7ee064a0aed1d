# When are cards laid, and how well does the early pace predict the winner?
name: pace
title: Does a quick start win at Ligretto?
description: >
  Two equal players meet at many plausible tables, and we note when each card lands. So any lead is
  luck, except in the last case, where each player's speed is drawn afresh for every game.
game: ligretto
games: 800                            # at each table
players: [{name: me}, {name: you}]
vary: {ranges: plausible, settings: 64}
record: [landings]                    # a row for each card laid
cases:
  house: {rules.preset: house}
  standard: {rules.preset: standard}
  house rules and unequal speeds:
    rules.preset: house
    players.*.speed: {lognormal: {median: 1, sigma: 0.2}}
analyses:
  - sensitivity:
      question: Between equal players, does the early leader win?
      of: pace
      lead: {case: house}
  - pace
