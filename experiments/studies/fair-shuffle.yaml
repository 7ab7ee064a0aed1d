# What is the least that a table must do to take away the gain from bad shuffling?
name: fair-shuffle
title: What is the least that makes shuffling fair?
description: >
  Two equal players meet at Ligretto. One mixes the cards perfectly. The other, the lazy shuffler,
  does only what the table's rule demands, after whichever habit pays best: no shuffle, or one or
  two overhand shuffles. The rules are listed from the least trouble to the most, as we judge it. A
  deck is gathered with the laid cards together, in rising order, and they help whenever they are
  dealt into the row and the stack. A cut, made anywhere at random, only moves them. One overhand
  shuffle nearly reverses a deck, so it can undo a rule that puts them at the bottom, or spoil a
  neighbour's deck. Dealing the deck into piles spreads them out. The first answer is for a lazy
  shuffler with no habit at all, over many plausible tables.
shared:
  game: ligretto
  games: 40000
  players:
    - name: the lazy shuffler     # first the habit, then what the rule demands, and last any cut
      shuffle: [{method: overhand, times: 0}, {method: none}, {method: none}]
    - name: the opponent
compare:
  - name: plausible tables
    games: 2000                   # at each table
    vary: {ranges: plausible, settings: 64}
    cases:
      no rule: {}
      one cut:
        players.the lazy shuffler.shuffle.2: &cut {method: cut, place: anywhere}
      dealing into five piles, and a cut:
        players.the lazy shuffler.shuffle.1: {method: pile, piles: 5}
        players.the lazy shuffler.shuffle.2: *cut
    analyses:
      - sensitivity:
          question: What is left of the gain after five piles and a cut?
          lead: {case: "dealing into five piles, and a cut"}
  - name: booklet
    rules: {preset: booklet}
    sweep: &habits
      players.the lazy shuffler.shuffle.0.times: [0, 1, 2]
    cases: &rules
      no rule: {}
      dealing the hand first: {rules.deal: [hand, row, stack]}
      a neighbour shuffling: {rules.shuffler: neighbour}
      gathering anyhow: {rules.gather: {order: any, upside_down: 0.5}}
      one cut:
        players.the lazy shuffler.shuffle.2: *cut
      three to six overhand shuffles:
        players.the lazy shuffler.shuffle.1: {method: overhand, times: 3, up_to: 6}
      two riffles and a cut:
        players.the lazy shuffler.shuffle.1: {method: riffle, times: 2}
        players.the lazy shuffler.shuffle.2: *cut
      dealing into three piles, and a cut:
        players.the lazy shuffler.shuffle.1: {method: pile, piles: 3}
        players.the lazy shuffler.shuffle.2: *cut
      dealing into five piles, and a cut:
        players.the lazy shuffler.shuffle.1: {method: pile, piles: 5}
        players.the lazy shuffler.shuffle.2: *cut
      five riffles:
        players.the lazy shuffler.shuffle.1: {method: riffle, times: 5}
      seven riffles:
        players.the lazy shuffler.shuffle.1: {method: riffle, times: 7}
    analyses:
      - remedy: {question: "What is the least that a table must do, with one set of cards each?"}
  - name: house
    rules: {preset: house}
    sweep: *habits
    cases: *rules
    analyses:
      - remedy: {question: "And with two sets each, under house rules?"}
