# Do high cards in the opening row hurt?
name: opening-row
title: Do high cards in the opening row hurt at Ligretto?
description: >
  Two equal players shuffle properly, so each round starts from rows that are pure luck. We ask
  what those five cards foretell, at many plausible tables.
game: ligretto
seed: 1
games: 6000                 # at each table; a heat map has many squares
players: [{name: me}, {name: you}]
vary:
  ranges: plausible
  settings: 64
  keys:                     # after a perfect mix, the way of gathering changes nothing
    players.*.shuffle: null
    rules.gather.order: null
    rules.gather.upside_down: null
cases:                      # the first is the headline; the other checks it
  house: {rules.preset: house}
  standard: {rules.preset: standard}
analyses:
  - sensitivity:
      question: How often does the lower row win?
      of: opening_row
      lead: {case: house}
  - opening_row: {sums: [20, 27, 35]}           # find the best and worst rows with these sums
