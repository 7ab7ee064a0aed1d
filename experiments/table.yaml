# Your table, for: cardluck why scores.csv --table THIS-FILE
# Say only what you know. cardluck works out the rest from the sheet, less sharply.
# A line that starts with # is ignored. To use one, delete the # and the space after it.

game: ligretto              # or dutch_blitz, or nertz

# Your house rules, if you have any. Use the first line, and those of the others that you need.
# rules:
#   preset: house           # Ligretto with two sets of cards each, and a stack of 20
#   stack: 10               # cards in the stack
#   row: 5                  # cards in the row
#   turn: 3                 # hand cards turned at a time
#   penalty: 2              # points lost for each card left on the stack
#   stack_top_playable: true    # the stack's top card may go straight to the middle

# The players, named as in your sheet. Copy a block for each further one, up to six.
players:
  - name: Ann
    # shuffle: {method: riffle, times: 2}
    # stack: 8              # a handicap: a stack of her own size
    # bonus: 3              # or points added to each of her scores

  - name: Bob
    # shuffle: {method: overhand, times: 4}

# How people shuffle between rounds. Watch them for an evening, and count.
#   shuffle: {method: riffle, times: 2}               two halves flicked into each other, twice
#   shuffle: {method: overhand, times: 4}             small packets dropped from hand to hand
#   shuffle: {method: overhand, times: 3, up_to: 6}   sometimes three times, sometimes up to six
#   shuffle: {method: none}                           picked up and dealt as they are
#   shuffle: {method: uniform}                        thoroughly, such as stirred on the table
#
# We take it that people pick up their deck with the cards that they laid on top. If not, add:
#   gather: {order: any}                              in no fixed way
#   gather: {order: [hand, row, stack, laid]}         with the laid cards at the bottom
