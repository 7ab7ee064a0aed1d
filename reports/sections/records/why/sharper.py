"""What would sharpen the answer, and what was assumed meanwhile."""

from .....analysis.records.why.explanation import Explanation
from .....analysis.records.why.scores import Kept
from ....document import Block, Code, Section, Table
from ....labels import does, person
from ....words import brief, count, listing, number
from .backdrop import Backdrop, names_in

QUESTION = "What would sharpen the answer?"
_SHARP = 0.03
_WRITTEN = {
    Kept.WINS: "who wins",
    Kept.POINTS: "everyone's points",
    Kept.CARDS: "everyone's cards laid and left",
}
_SHUFFLES = "Watch how everyone shuffles, and state it in a table file"
_METHOD = (
    "These are forecasts: the share of the posterior's variance that a linear regression on the "
    "new figures would explain."
)


def section(found: Explanation, backdrop: Backdrop) -> Section:
    rows = [[step, f"±{number(100 * reach, 0)}"] for step, reach in _steps(found).items()]
    now = ["As it is", f"±{number(100 * found.sharper.now, 0)}"]
    table = Table("How well skill's part is known", ["Step", "Rounds in 100"], [now, *rows])
    blocks: list[Block] = [
        table,
        *assumed(backdrop, names_in(found)),
        "To state what you know, fill in a table file and give it with --table. The fitted table "
        "is one best guess among many, and an experiment that you can play.",
        Code(f"cardluck new table.yaml --from table\ncardluck run {backdrop.fitted_table}"),
    ]
    return Section(QUESTION, answer(found), blocks, _METHOD)


def answer(found: Explanation) -> str:
    if not found.fit.ok:
        return (
            "State your rules, handicaps and shuffles in a table file, until the simulation fits."
        )
    now, steps = found.sharper.now, _steps(found)
    if now < _SHARP:
        return "Little. What doubt remains is mostly whether real players are like simulated ones."
    best = min(steps, key=steps.__getitem__)
    after, before = (count(max(round(100 * reach), 1), "round") for reach in (steps[best], now))
    gain = f"Skill's part would then be known to within {after} in 100, against {before} now."
    return brief(f"{best}. {gain}")


def _steps(found: Explanation) -> dict[str, float]:
    sharper = found.sharper
    more = f"{sharper.more_rounds:,} more rounds"
    steps = {f"Write down {_WRITTEN[kept]} in {more}": x for kept, x in sharper.writing.items()}
    if sharper.knowing_shuffles is not None:
        steps[_SHUFFLES] = sharper.knowing_shuffles
    return steps


def assumed(backdrop: Backdrop, among: list[str]) -> list[str]:
    told = []
    if names := backdrop.unstated_habits:
        several = f"{listing([person(name, among) for name in names])} shuffle"
        told.append(
            f"Nothing says how {several if names[1:] else does(names[0], 'shuffle', among)}. "
            "We started from one chance in four of a thorough shuffle, and else one to four "
            "riffles, one to six overhand shuffles, a cut or nothing."
        )
    if backdrop.unstated_speeds:
        told.append("For speeds not stated, we started from families that vary by 10% to 35%.")
    return [" ".join(told)] if told else []
