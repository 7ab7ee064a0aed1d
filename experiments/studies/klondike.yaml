# Does the deal outweigh the choices? What is counting the stock worth?
# How many real choices has a game?
name: klondike
title: Is Klondike decided by the deal?
description: >
  Klondike can feel as if the deal mattered far more than the choices. Here players from a random
  one to an expert meet the same deals, turning three cards at a time, and see only what a person
  sees. A solver that knows every card says which deals could have been won.
shared: {game: klondike}
compare:
  - name: ladder  # with no `players`, one of each strategy plays
    games: 1100
    analyses:
      - fault: {about: deals}
      - win_rate
      - winnability: {source: Blake and Gent, published: [{share: 0.81945}]}
      - fault: {about: losses}
      - fault: {about: choices}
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
