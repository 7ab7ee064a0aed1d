"""What Klondike, FreeCell and Gaps share.

Start at `interface.py`, which says what each of them gives. `game.py` makes a `Game` of that, and
`solving.py` serves `cardluck solve`, and `coach/` hints and reviews. Each solitaire's folder has:

    game.py       its `Solitaire`, which ties the rest together
    settings.py   the keys under `rules:`
    rules.py      the board, the move codes and the plain rules, which judge players and solver
    positions.py  between a board and a `Position`, which is how files give a game under way
    table.py      a game in progress, in words and as a scene (`scenes.py`)
    solver/       the exact search, with every card known, and in `short.py` that for a short win
    players/      the ladder of players, and any tips
    coach         its `COACH`: the chance of a win from a position, by what a person sees

`players/` here has what the tips share, and seats a user's Python function at any of the three.
"""
