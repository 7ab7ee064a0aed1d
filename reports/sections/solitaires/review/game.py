"""One reviewed game: where it was lost, and how much of its result was luck."""

from collections.abc import Iterator

from .....analysis.solitaires.review import Ending, Mistake, Review
from ....document import Block, Section, Table
from ....words import brief, count, number, sentences, uncapital
from .chances import chance
from .figures import curve_figure, table_at

_MOST_DRAWN = 3
_LITTLE = 0.05
_SEARCHED = (
    "The losing move comes from searches that know every card: one finds a win before the move, "
    "and a complete one finds none after it. The player could have known if the move also cost "
    "chance, beyond doubt, by what could be seen."
)
_PRICED = (
    "Each move is compared with the best one by what could be seen. Where chances come from "
    "guesses at hidden cards, the best move is chosen on some guesses and priced on others. So an "
    "error is not inflated by noise, and a small one can fall below zero. The luck of a card is "
    "the chance with it, less the chance with any card that could have come. What the estimates "
    "misjudged goes to the errors, so those of one game are rough."
)


def sections(review: Review) -> list[Section]:
    return [
        Section("Where was the game decided?", decided(review), [*_story(review)], _SEARCHED),
        Section(
            "Was it luck or play?",
            luck_or_play(review),
            [_ledger(review)],
            _PRICED,
            headline=_mistakes(review) if review.mistakes else None,
        ),
    ]


def in_one_section(name: str, review: Review) -> Section:
    blocks = [luck_or_play(review), _ledger(review), *_story(review)]
    return Section(f"Where was game {name} decided?", decided(review), blocks, _SEARCHED)


def decided(review: Review) -> str:
    worst = _costliest(review)
    match review.ending:
        case Ending.WON:
            return sentences("You won.", worst or "No move was clearly a mistake.")
        case Ending.NEVER_WINNABLE:
            finding = "Nobody could have won this game, even with every card known."
            return sentences(finding, worst and f"By what you could see, {uncapital(worst)}")
        case Ending.STILL_WINNABLE:
            return sentences(
                "With every card known, it could still be won when you stopped.", worst
            )
        case Ending.NOT_ON_RECORD:
            finding = "No losing move can be proved, since the file leaves out what was hidden."
            return sentences(finding, worst)
        case Ending.OUT_OF_BUDGET:
            finding = "The search ran out of budget before it could prove a losing move."
            return brief(finding, _bounds(review), worst)
    finding = f"Move {review.losing_move} lost the game: {review.losing_words}."
    known = [mistake for mistake in review.mistakes if mistake.number == review.losing_move]
    if not known:
        return brief(finding, f"You could not have known: it looked sound. {worst}".strip())
    if known[0].best_chance == 1 and known[0].chosen_chance == 0:
        return brief(finding, "You could have known: the cards in view held a sure win.")
    costlier = (
        "" if known[0] == review.mistakes[0] else f"Yet {_name(review.mistakes[0])} cost more."
    )
    caveat = f"You could have known: it cut your chance {fall(known[0])}."
    return brief(finding, sentences(caveat, costlier))


def luck_or_play(review: Review) -> str:
    if not review.estimated:
        if review.ending == Ending.OUT_OF_BUDGET and review.winnable_after is None:
            return "Nothing was hidden, but the search could not tell whether the deal can be won."
        cause = "the deal" if review.ending == Ending.NEVER_WINNABLE else "your play"
        return f"Nothing was hidden, so there was no luck after the deal: {cause} decided it."
    luck = "Luck changed little"
    if abs(review.luck) >= _LITTLE:
        way = "Good luck added" if review.luck > 0 else "Bad luck took away"
        luck = f"{way} {_in_100(abs(review.luck))}"
    errors = _in_100(review.errors) if review.errors >= _LITTLE else "next to nothing"
    return sentences(
        f"The deal gave our expert a chance of {chance(review.chance_at_deal)}.",
        f"{luck}, and your errors cost {errors}.",
        _about_the_errors(review),
    )


def _about_the_errors(review: Review) -> str:
    """Errors also hold what the estimates misjudged, so the mistakes need not add up to them."""
    listed = sum(mistake.error for mistake in review.mistakes)
    if round(max(review.errors, review.luck), 2) > 1:
        return "Luck can give back what an error lost, so errors may add up to more than a game."
    if review.errors <= listed - _LITTLE:
        if review.mistakes:
            return "That is less than your mistakes cost, as other moves did better than estimated."
        return "Your moves did better than estimated, so the errors count in your favour."
    if review.errors < max(2 * listed, _LITTLE):
        return ""
    if review.mistakes:
        return "The listed mistakes are under half of that: the rest is lesser slips, or noise."
    return "No move was clearly at fault: that may be small slips, or estimates that were too high."


def _in_100(chance: float) -> str:
    return f"{number(100 * chance, 0)} in 100"


def fall(mistake: Mistake) -> str:
    return f"from {chance(mistake.best_chance)} to {chance(mistake.chosen_chance)}"


def _name(mistake: Mistake) -> str:
    return "stopping" if mistake.move is None else f"move {mistake.number}"


def _costliest(review: Review) -> str:
    if not review.mistakes:
        return ""
    worst = review.mistakes[0]
    return f"The costliest mistake was {_name(worst)}, which cut your chance {fall(worst)}."


def _bounds(review: Review) -> str:
    def when(moves: int) -> str:
        return f"after {count(moves, 'move')}" if moves else "at the deal"

    bounds = (("could be won", review.winnable_after), ("was lost", review.lost_after))
    known = [f"{state} {when(moves)}" for state, moves in bounds if moves is not None]
    return f"The game {', and '.join(known)}." if known else ""


def _ledger(review: Review) -> Table:
    parts = (review.chance_at_deal, review.luck, -review.errors, review.result)
    row = [number(100 * part, 0, signed=place in (1, 2)) for place, part in enumerate(parts)]
    header = ["Chance at the deal", "Luck", "Errors", "Result"]
    return Table("The result, in 100, with each part rounded", header, [row])


def _mistakes(review: Review) -> Table:
    rows = [[str(m.number), m.words, m.better_words, fall(m)] for m in review.mistakes]
    return Table("The costliest mistakes", ["Move", "You played", "Better", "Chance fell"], rows)


def _story(review: Review) -> Iterator[Block]:
    yield curve_figure(review)
    if review.mistakes:
        yield _mistakes(review)
    for mistake in review.mistakes[:_MOST_DRAWN]:
        yield table_at(mistake, fall(mistake))
