# What is skill worth at Gaps, and where does a person stand? Whose fault is a loss?
# How much can be won with fewer deals? What are looking ahead and the choice of 2 worth?
name: gaps
title: How often can Gaps be won?
description: >
  Gaps, also called Rob or Montana solitaire, is played here with three deals, and with a 2 staying
  for good once it lies in the left column. Players from a random one to an expert meet the same
  deals, and one person's real record, 13 wins in 77 games, is set beside them. Only the solver
  knows the redeals to come, so its wins are held against nobody.
shared: {game: gaps}
compare:
  - name: ladder
    games: 500
    players:  # a player who is named after a strategy plays it
      - {name: random}
      - {name: greedy}
      - {name: choosing}
      - {name: lookahead}
      - {name: the coached player, strategy: coached}  # who follows the tips of gaps-tips
      - {name: the expert on 100 positions, strategy: expert, budget: 100}
      - {name: "the expert on 1,000 positions", strategy: expert, budget: 1000}
      - {name: "the expert on 5,000 positions", strategy: expert, budget: 5000}
      - {name: "the expert on 20,000 positions", strategy: expert, budget: 20000}
      - {name: "the expert on 60,000 positions", strategy: expert, budget: 60000}
      - {name: "the expert on 300,000 positions", strategy: expert, budget: 300000}
      - {name: expert}
      - {name: solver}
    analyses:
      - skill_curve:
          people: [{name: one real player, won: 13, played: 77, source: Their own record}]
      - fault: {about: losses, player: lookahead, won: 13, played: 77}
  - name: fewer-deals
    games: 300
    players: [{name: solver}]
    sweep:
      rules.deals: [3, 2, 1]
    analyses:
      - winnability: {question: "How many games can be won in three deals, in two, or in one?"}
  - name: looking-ahead
    description: A player who never slips looks ever further ahead, on the same deals.
    games: 1200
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
