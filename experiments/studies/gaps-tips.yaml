# Which tips that a person can follow win more games of Gaps?
# What is each worth alone, and with the others?
name: gaps-tips
title: How can I win more often at Gaps?
description: >
  Each tip is one sentence, and asks for no more than following a chain of five moves: a card
  fills a gap, another fills the gap that it left, and so on. A run is a row's 2 with the unbroken
  sequence behind it. A gap in the left column counts as the place behind a run, and as never
  stuck. With no tips, the greedy player lengthens a run if they can, and else tries to leave a gap
  that can be filled. Players who follow no tips, one tip, all but one and all meet the same deals,
  none of which was used to find the tips. For comparison, one person who takes half an hour or
  more over a game has won 13 of 77 (17%).
game: gaps
seed: 2
games: 10000
players:
  - {name: no tips, strategy: greedy}
  - {name: all tips, strategy: coached}
  - {name: only open run, strategy: coached, tips: [open_run]}
  - {name: only follow up, strategy: coached, tips: [follow_up]}
  - {name: only long chain, strategy: coached, tips: [long_chain]}
  - {name: all but open run, strategy: coached, tips: [follow_up, long_chain]}
  - {name: all but follow up, strategy: coached, tips: [open_run, long_chain]}
  - {name: all but long chain, strategy: coached, tips: [open_run, follow_up]}
analyses:
  - tips
