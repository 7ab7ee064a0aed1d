"""Many reviewed games: the errors a game, and how much sooner they measure skill than wins do."""

from collections.abc import Mapping

from .....analysis.solitaires.review import FEWEST_TO_COMPARE, Ending, OverGames, Review, counted
from ....document import Block, Section, Table
from ....words import amount, brief, count, in_100, number, rate, rounded, sentences, share
from .chances import chance

_LITTLE = 0.1
_HOW_WELL = "How well do you play?"
_MAY_FLATTER = (
    "Games with a hint, an undo or a second try are left out of the means. If you took help when "
    "you were losing, the other games flatter you."
)
_METHOD = (
    "Luck averages zero, so the errors a game estimate how far a player's wins fall short of the "
    "chance at the deal. How much sooner they do is the variance of the results over that of the "
    "errors, with a range from resampling the games."
)
_ENDINGS = {
    Ending.WON: "won",
    Ending.NEVER_WINNABLE: "lost from the start",
    Ending.STILL_WINNABLE: "given up, though winnable",
    Ending.OUT_OF_BUDGET: "lost; the search ran out of budget",
    Ending.NOT_ON_RECORD: "lost; not all that was hidden is given",
}


def sections(reviews: Mapping[str, Review], found: OverGames | None) -> list[Section]:
    """Nothing is `found` if only one of the games was played without help."""
    header = ["Game", "Chance at the deal", "Luck", "Errors", "Ending"]
    each = Table.folding("Every game", header, [row(*named) for named in reviews.items()])
    if found is None:
        early = "It is too early to say. That takes two games without help, and there is only one."
        return [Section(_HOW_WELL, early, [each], headline=each)]
    helped, kept = sum(review.helped for review in reviews.values()), counted(reviews.values())
    means, estimated = _means(found), any(review.estimated for review in kept)
    blocks: list[Block] = [means, each]
    about_help = "All were played with help, so that may flatter you." * bool(helped)
    if len(kept) < len(reviews):
        about_help = f"That leaves out {count(helped, 'game')} with help."
        blocks.insert(1, _MAY_FLATTER)
    return [
        Section(_HOW_WELL, how_well(found, about_help), blocks, _METHOD, headline=means),
        Section("Do errors measure skill sooner than wins?", how_soon(found, estimated)),
    ]


def _means(found: OverGames) -> Table:
    rows = [
        ["Chance at the deal, in 100", in_100(found.chance_at_deal)],
        ["Luck, in 100", in_100(found.luck)],
        ["Errors, in 100", in_100(found.errors)],
        ["Won", rate(found.wins, 0)],
    ]
    if found.sooner:
        rows.append(["Errors tell sooner by", amount(found.sooner, 1, "times")])
    return Table(f"The mean of {count(found.wins.n, 'game')}", ["Measure", "A game"], rows)


def how_well(found: OverGames, about_help: str = "") -> str:
    record = f"You won {share(found.wins.value)}, where the deals gave a chance of "
    record += f"{share(found.chance_at_deal.value)}."
    if found.errors.low <= 0 and found.errors.value < _LITTLE:
        return brief(f"So far, your errors cannot be told from none. {record}", about_help)
    lost = number(100 * found.errors.value, 0)
    rough = found.errors.low <= 0 or found.errors.high - found.errors.low > 0.3
    caveat = sentences(about_help, "With so few games, that is rough." * rough)
    return brief(f"Your errors cost {lost} wins in 100 games. {record}", caveat)


def how_soon(found: OverGames, estimated: bool) -> str:
    if not estimated:
        return "No. With nothing hidden, an error is simply a game lost that could have been won."
    if found.sooner is None:
        if found.wins.n >= FEWEST_TO_COMPARE and 0 < found.wins.value < 1:
            return "Yes. Your errors were the same in every game, while your results were not."
        return "It is too early to say. That takes ten games, with a win and a loss among them."
    times = rounded(found.sooner.value)
    if found.sooner.low > 1:
        return f"Yes. Counting wins, you would need {times} times as many games to be as sure."
    if found.sooner.value > 1:
        return f"Perhaps: by these games, wins need {times} times as many. That is not yet sure."
    return (
        "Not in these games. Far below the expert, a player's errors mostly follow how much chance "
        "the cards offered, so they vary as much as the wins do."
    )


def row(name: str, review: Review) -> list[str]:
    return [
        name,
        chance(review.chance_at_deal),
        number(100 * review.luck, 0, signed=True),
        number(100 * review.errors, 0),
        _ENDINGS.get(review.ending, f"lost by move {review.losing_move}"),
    ]
