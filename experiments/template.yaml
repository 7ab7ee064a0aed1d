# Run this with: cardluck run FILE
# Any key can be changed for one run, as in: --set games=1000 --set players.me.speed=1.2
title: Does shuffling badly pay?
game: ligretto              # or klondike, freecell, gaps; each has its own rules and players
seed: 1                     # the same seed gives the same rows
games: 10000                # in each cell; raise it later, and only the new games are played

rules: {preset: house}      # or standard; add keys such as stack: 13 or penalty: 1
match: {rounds: 1}          # or {target: 99}

players:                    # 2 to 12
  - name: me
    speed: 1.0              # 2 is twice as quick; or {lognormal: {median: 1, sigma: 0.2}}
    attention: 0.9          # the chance of noticing a card that fits
    shuffle: {method: riffle, times: 2}
  - name: you               # average, and shuffles perfectly

sweep:                      # every combination of these values is a cell
  players.me.shuffle.times: [0, 2, 4, 7]

# cases:                    # named sets of overrides, each crossed with the sweep
#   house rules: {}
#   standard rules: {rules.preset: standard}
# precision: 0.01           # stop a cell early, once its win rates are known to within 1 point
# analyses: [win_rate]      # by default, those that suit the game and the sweep
