# What share of Gaps can be won, in one, two and three deals?
# What are looking ahead and the choice of 2 worth?
name: gaps
title: How often can Gaps be won?
description: >
  Gaps, also called Rob or Montana solitaire, is played here with three deals, and with a 2 staying
  for good once it lies in the left column. One person's real record, 13 wins in 77 games, is set
  beside the simulated players. The solver knows the redeals to come, which no player does, so what
  "could have been won" is the most that can be blamed on play; the expert shows what play can
  reach.
shared: {game: gaps}
compare:
  - name: ladder  # with no `players`, one of each strategy plays
    games: 1100
    cases:
      three deals: {}
      two deals: {rules.deals: 2, players: [{name: solver}]}
      one deal: {rules.deals: 1, players: [{name: solver}]}
    analyses:
      - winnability: {question: "How many games can be won in three deals, in two, or in one?"}
      - win_rate: {player: solver}
      - fault: {won: 13, played: 77}
  - name: looking-ahead
    description: A player who never slips looks ever further ahead, on the same deals.
    games: 2000
    players: [{name: me, strategy: lookahead, slip: 0}]
    sweep:
      players.me.depth: [1, 2, 4, 6]
    analyses:
      - win_rate: {question: "What is looking ahead worth?", contrast: players.me.depth}
  - name: choice-of-two
    description: >
      The greedy player gives no thought to which 2 fills a gap in the left column. The choosing
      player plays alike, but first thinks each 2 through.
    games: 20000
    players: [{name: me, strategy: greedy}]
    sweep:
      players.me.strategy: [greedy, choosing]
    analyses:
      - win_rate: {question: "Does it matter which 2 starts a row?", contrast: players.me.strategy}
