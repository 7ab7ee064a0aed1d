# Small runs that store every column, and give every analysis enough games to fill its estimates.
# tools/released.py lists what they write. Add parts for what is new, and change none of these.
name: sample
analyses: []
compare:
  - name: drawn
    game: ligretto
    games: 300
    match: {rounds: 2}
    record: [landings]
    players:
      - name: me
        speed: {lognormal: {median: 1, sigma: 0.2}}
        attention: {uniform: {low: 0.6, high: 1}}
      - name: you
        speed: {lognormal: {median: 1, sigma: 0.2}}
    cases: {house: {rules.preset: house}, standard: {rules.preset: standard}}
    analyses:
      - worse_given_loss: {rounds: [1]}
      - time_to_know
      - logistic
      - opening_row
      - pace
      - deadlocks
      - build_up
      - scoring: {rules: [{penalty: 0}]}
  - name: swept
    game: ligretto
    games: 100
    players: [{name: me}, {name: you}]
    sweep: {players.me.speed: [0.7, 1.05, 1.4]}
    cases: {house: {rules.preset: house}, standard: {rules.preset: standard}}
    analyses:
      - win_rate: {means: [duration], published: {source: Made up, rates: [[0.7, 0.1]]}}
      - win_rate: {contrast: case}
      - time_to_know
      - break_even
  - name: rated
    game: ligretto
    games: 40
    players: [{name: me}, {name: you}, {name: Cleo}, {name: Dev}]
    analyses: [ratings]
  - name: replicated
    game: ligretto
    games: 40
    replicates: {skill: 2, deal: 2, play: 2}
    players: [{name: me, speed: {lognormal: {median: 1, sigma: 0.2}}}, {name: you}]
    analyses: [luck]
  - name: decks
    game: ligretto
    games: 20
    record: [decks]
    players: [{name: me, shuffle: {method: riffle}}, {name: you}]
    sweep: {players.me.shuffle.times: [1, 3]}
    analyses: [deck_order]
  - name: across
    analyses: [skill_or_luck]
    compare:
      - name: race
        game: ligretto
        games: 200
        players: [{name: me, speed: {lognormal: {median: 1, sigma: 0.2}}}, {name: you}]
        analyses: []
      - name: freecell
        game: freecell
        games: 200
        players: [{name: greedy}, {name: lookahead}, {name: solver, budget: 20000}]
        cases:
          three cells: {rules.cells: 3}
          two cells: {rules.cells: 2}
          a hasty solver: {rules.cells: 2, players.solver.budget: 100}  # which gets a warning
        analyses:
          - win_rate
          - fault: {won: 6, played: 10}
          - difficulty
          - winnability: {published: [{share: 0.79544, rules: {cells: 2}}]}
  - {name: klondike, game: klondike, games: 2, players: [{name: greedy}], analyses: []}
  - {name: gaps, game: gaps, games: 2, players: [{name: greedy}], analyses: []}
