# Does shuffling badly pay? As people handle cards, at the extremes, by count, and over a match.
name: shuffling
title: Does shuffling badly pay?
description: >
  A round of Ligretto sorts the cards that a player lays, and a poor shuffle leaves some of that
  order for the next round. Here two equally good players meet. The opponent mixes the cards
  perfectly, and the lazy shuffler does not. The first two answers range over many plausible tables,
  which differ in their edition, pace and way of gathering the cards. The others are for one table,
  with house rules (two sets each), where the laid cards are always gathered on top.
shared:
  game: ligretto
  games: 20000
  players:
    - {name: the lazy shuffler, shuffle: {method: riffle, times: 0}}
    - {name: the opponent}
compare:
  - name: ordinary habits
    games: 1200             # at each table
    vary: {ranges: plausible, settings: 128}
    sweep:
      players.the lazy shuffler.shuffle:
        - &usual {method: overhand, times: 3, up_to: 6}
        - {method: riffle, times: 2, up_to: 4}
        - {method: cut, place: anywhere}
        - {method: none}
    analyses:
      - sensitivity:
          question: Does an everyday shuffle pay?
          lead: {players.the lazy shuffler.shuffle: *usual}

  - name: fair count
    games: 10000
    vary: {ranges: plausible, settings: 64}
    sweep:
      players.the lazy shuffler.shuffle.times: [1, 2, 3, 5, 7, 10]
    analyses:
      - sensitivity: {question: "How many riffles make the game fair?", headline: fair_count}

  - name: gathering
    description: >
      A deck that is never shuffled is dealt as it was gathered. The laid cards help if they come
      into the row and the stack, and hurt if they go into the hand.
    rules: {preset: house}
    cases:
      a perfect mix: {players.the lazy shuffler.shuffle: {method: uniform}}
      no shuffle, laid cards on top: {}
      no shuffle, laid cards at the bottom: {rules.gather.order: [hand, row, stack, laid]}
      one careless cut: {players.the lazy shuffler.shuffle: {method: cut, place: anywhere}}
    analyses:
      - win_rate: {question: "What are the extremes, under house rules?", contrast: case}

  - name: riffles
    games: 40000
    sweep:
      players.the lazy shuffler.shuffle.times: &counts [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    cases:
      house: {rules.preset: house}
      standard: {rules.preset: standard}
    analyses:
      - win_rate:
          question: Does it pay to riffle too little, if the laid cards are always on top?
          published:
            source: >
              An earlier simulation with imperfect riffles and unpublished timings, read off its
              plots, at about 100 games a point.
            rates: [[0, 1.00], [1, 0.79], [2, 0.68], [3, 0.59], [4, 0.56]]

  - name: overhand
    description: >
      An overhand shuffle moves small packets from the top of the deck to the top of a new one, so
      it nearly reverses the deck. An odd count sends the laid cards to the bottom, and an even
      count brings them back. People who do not count get a mixture of the two.
    rules: {preset: house}
    players:
      - {name: the lazy shuffler, shuffle: {method: overhand}}
      - {name: the opponent}
    sweep:
      players.the lazy shuffler.shuffle.times: *counts
    analyses:
      - win_rate: {question: "At that table, does a fixed count of overhand shuffles pay?"}

  - name: methods
    games: 10000
    rules: {preset: house}
    sweep:
      players.the lazy shuffler.shuffle.method: [faro, pile, cut]
      players.the lazy shuffler.shuffle.times: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    analyses:
      - win_rate:
          question: At that table, do other ways of shuffling pay?
          published:
            source: The same earlier simulation found one perfect riffle (faro) fair.
            rates: [[faro, 1, 0.44]]

  - name: decks
    games: 300              # few, since every card of every deck is stored
    rules: {preset: house}
    record: [decks]
    sweep:
      players.the lazy shuffler.shuffle.method: [riffle, faro, overhand, pile]
      players.the lazy shuffler.shuffle.times: *counts
    analyses: [deck_order]

  - name: matches
    games: 10000
    rules: {preset: house}
    match: {rounds: 8}
    sweep:
      players.the lazy shuffler.shuffle.times: [0, 1, 2, 4]
    analyses:
      - build_up: {question: "With the laid cards always on top, does the edge build over a match?"}

  - name: everyone-lazy
    description: Here both players riffle alike, and one is 20% quicker.
    games: 10000
    rules: {preset: house}
    players:
      - {name: the quicker player, speed: 1.2, shuffle: {method: riffle}}
      - {name: the opponent, shuffle: {method: riffle}}
    sweep:
      players.*.shuffle.times: *counts
    analyses:
      - win_rate:
          question: If everyone is lazy, does the quicker player still win?
          means: [duration]
