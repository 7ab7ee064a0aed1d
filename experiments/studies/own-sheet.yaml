# How many rounds must a family write down before `cardluck why` can tell them anything?
name: own-sheet
title: How many rounds must we write down?
description: >
  Two players of unknown speed and unknown shuffling habits keep score. Each simulated family
  writes down only who won, or the points, or the cards laid and left, and then asks why one of
  them is losing. Speeds differ by about 20%, and a quarter of the players shuffle thoroughly.
  House rules have two sets each and a stack of 20.
game: ligretto
seed: 1
games: 10                   # for each pair of habits
match: {rounds: 300}
players:
  - {name: Ann, speed: {lognormal: {median: 1, sigma: 0.2}}}
  - {name: Bob, speed: {lognormal: {median: 1, sigma: 0.2}}}
cases:
  standard:
  house: {rules.preset: house}
vary:
  settings: 256
  keys:
    players.Ann.shuffle: &habits      # those that `cardluck why` allows for
      choice:
        - {method: uniform}
        - {method: uniform}
        - {method: uniform}
        - {method: uniform}
        - {method: riffle, times: 4}
        - {method: riffle, times: 3}
        - {method: riffle, times: 2}
        - {method: riffle, times: 1}
        - {method: overhand, times: 5}
        - {method: overhand, times: 4}
        - {method: overhand, times: 3}
        - {method: overhand, times: 2}
        - {method: overhand, times: 1}
        - {method: overhand, times: 3, up_to: 6}
        - {method: cut, place: anywhere}
        - {method: none}
    players.Bob.shuffle: *habits
analyses:
  - own_sheet: {sheets: 120, rounds: [3, 10, 30, 100, 300]}
