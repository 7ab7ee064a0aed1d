# What is skill worth at Klondike, and where do people stand? Whose fault is a loss?
# Does the deal outweigh the choices? What is counting the stock worth?
name: klondike
title: Is Klondike decided by the deal?
description: >
  Klondike can feel as if the deal mattered far more than the choices. Here players from a random
  one to an expert meet the same deals, turning three cards at a time, and see only what a person
  sees. Only the solver knows the hidden cards, so its wins are held against nobody.
shared: {game: klondike}
compare:
  - name: ladder
    games: 1000  # the expert takes nearly all of this study's time
    players:  # a player who is named after a strategy plays it
      - {name: random}
      - {name: greedy}
      - {name: counting}
      - {name: the coached player, strategy: coached}  # who follows the tips of klondike-tips
      - {name: the careless planner, strategy: lookahead, depth: 1, slip: 0.25}
      - {name: the one-move planner, strategy: lookahead, depth: 1}
      - {name: lookahead}
      - {name: the expert on 3 positions, strategy: expert, budget: 3}
      - {name: the expert on 10 positions, strategy: expert, budget: 10}
      - {name: the expert on 30 positions, strategy: expert, budget: 30}
      - {name: the expert on 100 positions, strategy: expert, budget: 100}
      - {name: "the expert on 1,000 positions", strategy: expert, budget: 1000}
      - {name: expert}
      - {name: solver}
    analyses:
      - skill_curve
      - fault: {about: losses, player: greedy}
      - fault: {about: deals}
      - fault: {about: choices}
  - name: people
    description: >
      The site Solitaired reported how often its players won in 2024. We have its figures at second
      hand, and do not know how they treat undo or games left unfinished. Our quicker players are
      set beside them: the coached player follows a few tips, and the planners remember the stock.
    games: 2000
    players:
      - {name: random}
      - {name: greedy}
      - {name: counting}
      - {name: the coached player, strategy: coached}  # who follows the tips of klondike-tips
      - {name: the aimless planner, strategy: lookahead, depth: 1, slip: 0.5}
      - {name: the careless planner, strategy: lookahead, depth: 1, slip: 0.25}
      - {name: the one-move planner, strategy: lookahead, depth: 1}
      - {name: the three-move planner, strategy: lookahead, depth: 3}
      - {name: solver}
    sweep:
      rules.draw: [3, 1]
    analyses:
      - skill_curve:
          about: people
          people:
            - &solitaired
              name: Solitaired's players
              share: 0.111
              played: 1429916
              source: Solitaired, for 2024, at second hand
              caveat: These figures are second-hand, and may count unfinished games as lost.
            - {<<: *solitaired, share: 0.33, played: 2898974, rules: {draw: 1}}
      - winnability:
          source: Blake and Gent
          published: [{share: 0.81945}, {share: 0.9048, rules: {draw: 1}}]
  - name: counting
    description: >
      The greedy player plays every card that can be played. The counting player counts the cards
      taken from the stock, so that each pass shows new ones.
    games: 60000
    players: [{name: me, strategy: greedy}]
    sweep:
      players.me.strategy: [greedy, counting]
    analyses:
      - win_rate: {question: "What is counting the stock worth?", contrast: players.me.strategy}
