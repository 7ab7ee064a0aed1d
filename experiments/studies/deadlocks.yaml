# How often, when and why do stalls and deadlocks come, by table size and rules?
name: deadlocks
title: How often does Ligretto get stuck?
description: >
  Equal players meet at tables of two to six. Under the standard rules the hand is shuffled only
  when everyone is stuck. Under the booklet's it is shuffled at every pass, and the stack's top card
  may be laid. The house rules have two sets each, and a shuffle at every pass. Three more cases
  change one rule. Except under house rules, the row shrinks from five cards to three as the table
  grows. The first two answers are for two players, and range over many plausible tables.
shared: {game: ligretto, players: 2}
compare:
  - name: plausible tables
    games: 1500                           # at each table
    vary: {ranges: plausible, settings: 64}
    cases:
      standard: {rules.preset: standard}
      booklet: {rules.preset: booklet}
      house: {rules.preset: house}
    analyses:
      - sensitivity:
          question: How often are two players both stuck?
          of: deadlocks
          headline: stalls
      - sensitivity: {question: "How often can their round not be finished?", of: deadlocks}
  - name: rules
    games: 20000
    cases:
      house: {rules.preset: house}
      standard: {rules.preset: standard}
      booklet: {rules.preset: booklet}
      house rules, shuffling only when stuck: {rules.preset: house, rules.hand_shuffle: when_stuck}
      standard rules, shuffling at every pass: {rules.preset: standard, rules.hand_shuffle: every_pass}
      standard rules, laying from the stack: {rules.preset: standard, rules.stack_top_playable: true}
    sweep:
      players: [2, 3, 4, 6]               # the size of the table
    analyses: [deadlocks]
