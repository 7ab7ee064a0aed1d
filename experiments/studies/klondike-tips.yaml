# Which tips that a person can follow win more games of Klondike?
# What is each worth alone, and with the others?
name: klondike-tips
title: How can I win more often at Klondike?
description: >
  Each tip is one sentence, and asks for no more than following a chain of five moves, in which
  each makes the next one possible. Turns of the stock do not count, and the stock includes the
  waste. With no tips, the greedy player plays every card that can be played, to a foundation
  first. Players who follow no tips, one tip, all but one and all meet the same deals, none of
  which was used to find the tips. They overlook no move and never forget which cards they have
  seen, so a person may gain less. For comparison, the site Solitaired is reported to have seen 11%
  of games won turning three cards at a time.
shared: {game: klondike}
compare:
  - name: turning-three
    games: 15000
    players:
      - {name: no tips, strategy: greedy}
      - {name: all tips, strategy: coached}
      - {name: only remember, strategy: coached, tips: [remember]}
      - {name: only look first, strategy: coached, tips: [look_first]}
      - {name: only chain, strategy: coached, tips: [chain]}
      - {name: only keep pile, strategy: coached, tips: [keep_pile]}
      - {name: only hold back, strategy: coached, tips: [hold_back]}
      - {name: only take last, strategy: coached, tips: [take_last]}
      - name: all but remember
        strategy: coached
        tips: [look_first, chain, keep_pile, hold_back, take_last]
      - name: all but look first
        strategy: coached
        tips: [remember, chain, keep_pile, hold_back, take_last]
      - name: all but chain
        strategy: coached
        tips: [remember, look_first, keep_pile, hold_back, take_last]
      - name: all but keep pile
        strategy: coached
        tips: [remember, look_first, chain, hold_back, take_last]
      - name: all but hold back
        strategy: coached
        tips: [remember, look_first, chain, keep_pile, take_last]
      - name: all but take last
        strategy: coached
        tips: [remember, look_first, chain, keep_pile, hold_back]
    analyses:
      - tips
  - name: turning-one
    description: >
      The tips were found turning three cards, with unlimited passes through the stock. Here one is
      turned at a time. The tips spend passes freely, so a limit on those tells against them.
    games: 2000
    rules: {draw: 1}
    players:
      - {name: no tips, strategy: greedy}
      - {name: all tips, strategy: coached}
    sweep:
      rules.passes: [unlimited, 3]
    analyses:
      - tips: {question: "Do the tips help when one card is turned at a time?"}
