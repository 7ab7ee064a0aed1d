"""The coach: the chance of a win from a position, and what follows from it.

    interface.py   chances, advice and judged moves, and what each game's `Coach` gives
    exact.py       advice where nothing is hidden, so that a search settles every chance
    hindsight.py   how long a game could still be won with every card known
    review.py      a game's result, split into the deal, luck and errors
    grading.py     how often players of human strength win a deal

Each game's `coach` has the chance for as long as something is hidden.
"""
