# All four games on one scale: how much of winning is down to the player?
name: skill-or-luck
title: Skill or luck? Four card games on one scale
description: >
  How much of a game is skill depends on who plays it, so we must choose the players. At Ligretto
  they differ in speed, and meet at many plausible tables. At each solitaire they are a beginner who
  takes the obvious move, a player who looks ahead, and a strong player who searches, though at
  Klondike and Gaps less than our best one does.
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
    games: 1100
    players:                # this expert searches less than usual, to save time
      [{name: greedy}, {name: lookahead}, {name: expert, budget: 5000}]
    analyses: []
  - name: FreeCell
    game: freecell
    games: 1100
    players: [{name: greedy}, {name: lookahead}, {name: expert}]
    analyses: []
  - name: Gaps
    game: gaps
    games: 1100
    players:                # and so does this one
      [{name: greedy}, {name: lookahead}, {name: expert, budget: 200000}]
    analyses: []
analyses: [skill_or_luck]
