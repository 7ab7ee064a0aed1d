# Made-up example: the table of example:losing. The speeds are left for `cardluck why` to find.
game: ligretto
rules: {preset: house}
players:
  - name: Ann
    shuffle: {method: riffle, times: 2}
  - name: Bob
    shuffle: {method: overhand, times: 4}
