# All four games side by side: what does skill win, and can the games be ranked?
name: skill-or-luck
title: Skill or luck? Four card games side by side
description: >
  How much of a game is skill depends on who plays it, so this study shows what skill can win
  instead. Each solitaire is played at random, by a beginner, and by an expert who may search ever
  more. At Ligretto the players differ in speed, and meet at many plausible tables.
compare:
  - name: Ligretto
    game: ligretto
    games: 2000             # at each table
    vary: {ranges: plausible, settings: 64}
    rules: {preset: house}
    players:                # speeds are drawn anew for each game
      - {name: me, speed: {lognormal: {median: 1, sigma: 0.2}}}
      - {name: you, speed: {lognormal: {median: 1, sigma: 0.2}}}
    cases:                  # the first is the headline
      house:
      standard: {rules.preset: standard}
      closely matched players: {players.*.speed: {lognormal: {median: 1, sigma: 0.05}}}
    analyses:
      - sensitivity:
          question: How many rounds of Ligretto does it take to find the better player?
          of: time_to_know
          headline: rounds
          lead: {case: house}
  - name: Klondike
    game: klondike
    games: 300
    players:
      - {name: random}
      - {name: greedy}
      - {name: the expert on 3 positions, strategy: expert, budget: 3}
      - {name: the expert on 30 positions, strategy: expert, budget: 30}
      - {name: "the expert on 1,000 positions", strategy: expert, budget: 1000}
      - {name: expert}
      - {name: solver}
    analyses: []
  - name: FreeCell
    game: freecell
    games: 1500
    players:
      - {name: random}
      - {name: greedy}
      - {name: the expert on 3 positions, strategy: expert, budget: 3}
      - {name: the expert on 10 positions, strategy: expert, budget: 10}
      - {name: the expert on 30 positions, strategy: expert, budget: 30}
      - {name: the expert on 300 positions, strategy: expert, budget: 300}
      - {name: expert}
      - {name: solver}
    analyses: []
  - name: Gaps
    game: gaps
    games: 250
    players:
      - {name: random}
      - {name: greedy}
      - {name: the expert on 100 positions, strategy: expert, budget: 100}
      - {name: "the expert on 1,000 positions", strategy: expert, budget: 1000}
      - {name: "the expert on 20,000 positions", strategy: expert, budget: 20000}
      - {name: "the expert on 200,000 positions", strategy: expert, budget: 200000}
      - {name: expert}
      - {name: solver}
    analyses: []
analyses:
  - skill_or_luck: {about: spans}
  - skill_or_luck: {about: shares}
