# What are speed, shuffling and building worth at Dutch Blitz, and is it wise to build?
name: dutch-blitz
title: What wins at Dutch Blitz?
description: >
  Four equal players meet, so each would win a quarter of the rounds. Then one of them changes one
  thing: their speed, their shuffle, or the way they build on their row (the Post Piles).
  The answers on speed in a round and on building range over many plausible tables.
shared:
  game: dutch_blitz
  games: 20000
compare:
  - name: speed
    games: 1000             # at each table
    vary: {ranges: plausible, settings: 64}
    players: [{name: the quicker player}, {name: second}, {name: third}, {name: fourth}]
    sweep:
      players.the quicker player.speed: [1.1, 1.25, 1.5]
    analyses:
      - sensitivity:
          question: What is speed worth among four players, where 25% is even?
          lead: {players.the quicker player.speed: 1.25}

  - name: building
    description: >
      Three players build only where useful: the stack's top card or a row card whenever it fits,
      and a hand card only if one of those could then go on it. Building pays because it takes cards
      off the stack. A hand card that is built for its own sake takes none off, and covers a row card
      that can then be neither laid nor moved.
    games: 1000
    vary: {ranges: plausible, settings: 64}
    players: [{name: the fourth player}, {name: first}, {name: second}, {name: third}]
    cases:
      building only where useful: {}
      never building: {players.the fourth player.tactics.build: never}
      building every card that fits: {players.the fourth player.tactics.build: always}
    analyses:
      - sensitivity: {question: "Is it wise to build?", lead: {case: never building}}
      - win_rate:
          question: Which way of building is best, over all those tables?
          contrast: case

  - name: matches
    games: 4000
    match: {target: 75}
    players: [{name: the quicker player}, {name: second}, {name: third}, {name: fourth}]
    sweep:
      players.the quicker player.speed: [1, 1.1, 1.25, 1.5]
    analyses:
      - win_rate:
          question: What is speed worth in a match to 75?
          contrast: players.the quicker player.speed

  - name: shuffling
    description: Here the cards are always gathered with the laid ones on top, from low to high.
    players: [{name: the lazy shuffler}, {name: second}, {name: third}, {name: fourth}]
    cases: &shuffles
      a perfect mix: {}
      not shuffling: {players.the lazy shuffler.shuffle: {method: none}}
      one cut: {players.the lazy shuffler.shuffle: {method: cut, place: anywhere}}
      three to six overhand shuffles: {players.the lazy shuffler.shuffle: {method: overhand, times: 3, up_to: 6}}
      two riffles: {players.the lazy shuffler.shuffle: {method: riffle, times: 2}}
      four riffles: {players.the lazy shuffler.shuffle: {method: riffle, times: 4}}
    analyses:
      - win_rate: {question: "What is a bad shuffle worth?", contrast: case}

  - name: gathering
    description: >
      Here the parts of the deck are gathered in any order, and it lies either way up. Some of the
      gain stays, since the laid cards still lie together in runs, which are easy to play again.
    rules: {gather: {order: any, upside_down: 0.5}}
    players: [{name: the lazy shuffler}, {name: second}, {name: third}, {name: fourth}]
    cases: *shuffles
    analyses:
      - win_rate: {question: "And if the cards are gathered anyhow?", contrast: case}
