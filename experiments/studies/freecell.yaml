# Is a loss one's own fault? What is skill worth? Are the lost deals the hard ones?
# And with fewer cells?
name: freecell
title: Is a lost game of FreeCell your own fault?
description: >
  Players from one who moves at random to one who searches far ahead play the same deals, without
  ever taking a move back. Nothing is hidden in FreeCell, so a solver can say which losses were
  mistakes. One person's real record, 60 wins in 64 games, is set beside the players.
shared: {game: freecell, games: 1500}
compare:
  - name: ladder
    players:  # a player who is named after a strategy plays it
      - {name: random}
      - {name: the careless player, strategy: lookahead, depth: 1, slip: 0.45}
      - {name: greedy}
      - {name: lookahead}
      - {name: the expert on 3 positions, strategy: expert, budget: 3}
      - {name: the expert on 6 positions, strategy: expert, budget: 6}
      - {name: the expert on 10 positions, strategy: expert, budget: 10}
      - {name: the expert on 30 positions, strategy: expert, budget: 30}
      - {name: the expert on 100 positions, strategy: expert, budget: 100}
      - {name: the expert on 500 positions, strategy: expert, budget: 500}
      - {name: expert}
      - {name: solver}
    analyses:
      - fault: {about: losses, player: lookahead, won: 60, played: 64}
      - skill_curve:
          people: [{name: one real player, won: 60, played: 64, source: Their own record}]
      - fault: {about: choices}
  - name: fewer-cells
    games: 1000
    players: [{name: random}, {name: greedy}, {name: lookahead}, {name: expert}, {name: solver}]
    sweep:
      rules.cells: [4, 3, 2, 1, 0]
    analyses:
      - difficulty
      - winnability:
          question: How many deals can be won with fewer cells?
          source: Blake and Gent
          published:
            - {share: 0.99998881}
            - {share: 0.993583, rules: {cells: 3}}
            - {share: 0.79544, rules: {cells: 2}}
            - {share: 0.19348, rules: {cells: 1}}
            - {share: 0.002137, rules: {cells: 0}}
      - win_rate: {player: lookahead, question: "What do fewer cells cost?"}
