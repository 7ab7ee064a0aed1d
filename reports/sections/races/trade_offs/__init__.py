"""The section on the rules that serve a designer's aims best. It ends with a rule card."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .....analysis.core.players import Players
from .....analysis.races.trade_offs import TradeOffs, Trial
from .....analysis.races.trade_offs.measures import Measure
from .....analysis.races.trade_offs.tables import AtTables
from ....document import Block, Section, Table
from ....players import population, situation
from ....words import MISSING, capital, count, listing, sentences
from ...general.sensitivity.answer import between, driver_name, main_driver
from .answer import Checks, answer
from .card import changes_name, rule_card
from .figure import trade_figure
from .measures import WORDS, change_briefly, change_in_full, fault, in_full, limit_name

QUESTION = "Which rules serve these aims best?"
_METHOD = (
    "The even-numbered games choose: rules are kept if their estimates meet every limit, and if no "
    "other such rules are as good on every aim and better on one. All figures shown are from the "
    "odd-numbered games, so the choice does not flatter them. Differences from the usual rules are "
    "taken game by game. Other scorings are tried on the same rounds, so players do not adapt to "
    "them, and the better player is the one whom that scoring favours. Minutes are of play alone."
)


class Design(NamedTuple):
    usual: Mapping[str, Any]
    players: Players
    unusual: bool = False
    """Whether the usual rules are only the nearest to the preset that were drawn."""
    confounded: bool = False
    """Whether each set of rules met other values of the uncertain keys."""
    plausible: bool = False


def section(
    found: TradeOffs, checks: Checks, design: Design, question: str | None = None
) -> Section:
    shown = [found.trials[0], *(one for one in found.best if one.changes)]
    best = Table.folding("The usual rules, and those that no others beat", *_figures(found, shown))
    blocks: list[Block] = [best, _terms(found, design), trade_figure(found)]
    if found.best and found.best[0].changes:
        blocks.append(_against_usual(found.best[0], checks.tables))
    if checks.cases:
        blocks.append(_cases(found, checks))
    blocks.append(_every(found))
    if found.left_out:
        rows = [[changes_name(changes), why] for changes, why in found.left_out]
        blocks.append(Table("Rules that could not be measured", ["Rules", "Why"], rows, True))
    if found.best:
        blocks.append(rule_card(design.usual, found.best[0].changes))
    card = {**design.usual, **found.best[0].changes} if found.best else None
    cases = {situation(label): trial for label, trial in checks.cases.items()}
    return Section(
        question or QUESTION,
        answer(found, checks, "plausible tables" if design.plausible else "tables"),
        blocks,
        _METHOD,
        _warnings(design),
        headline=best,
        estimates=vars(found) | {"card": card, "cases": cases, "tables": checks.tables},
    )


def _measures(found: TradeOffs) -> list[Measure]:
    return [what for what in found.trials[0].figures if what is not Measure.CHANGES]


def _figures(found: TradeOffs, trials: Sequence[Trial]) -> tuple[list[str], list[list[str]]]:
    measures = _measures(found)
    rows = [
        [changes_name(one.changes), *(in_full(what, one.figures[what]) for what in measures)]
        for one in trials
    ]
    return ["Rules", *(capital(WORDS[what].column) for what in measures)], rows


def _terms(found: TradeOffs, design: Design) -> str:
    measures, limits = _measures(found), listing([limit_name(goal) for goal in found.limits])
    games = count(found.trials[0].figures[measures[0]].n, "game")
    return sentences(
        f"We tried {count(len(found.trials), 'set')} of rules, with {population(design.players)}.",
        f"The limits were: {limits}." if limits else "",
        f"The figures are from {games} that had no part in the choice.",
        *(WORDS[what].meaning for what in measures),
    )


def _against_usual(card: Trial, tables: AtTables | None) -> Table:
    def at_tables(what: Measure) -> list[str]:
        if not (found := tables and tables.against_usual.get(what)):
            return [MISSING, MISSING]
        ends = [change_briefly(what, end) for end in (found.hidden.low, found.hidden.high)]
        if not found.matters:
            return [f"within {between(*ends)}", "nothing that these games show"]
        driver = main_driver(found)
        return [between(*ends), driver_name(driver) if driver else "no one thing"]

    header = ["Measure", "Change", "At nine tables in ten", "Depends most on"]
    rows = [
        [capital(WORDS[what].column), change_in_full(what, change), *at_tables(what)]
        for what, change in card.against_usual.items()
        if what is not Measure.CHANGES
    ]
    width = 4 if tables else 2
    return Table("The rule card against the usual rules", header[:width], [r[:width] for r in rows])


def _cases(found: TradeOffs, checks: Checks) -> Table:
    def row(trial: Trial | None) -> list[str]:
        changes = trial.against_usual if trial else {}
        return [change_in_full(w, changes[w]) if w in changes else MISSING for w in measures]

    measures = _measures(found)
    header = ["With", *(capital(WORDS[what].column) for what in measures)]
    rows = [[situation(label), *row(trial)] for label, trial in checks.cases.items()]
    return Table.folding("The rule card against the usual rules, in other cases", header, rows)


def _every(found: TradeOffs) -> Table:
    def verdict(trial: Trial) -> str:
        faults = [fault(goal) for goal in found.limits if goal.measure in trial.missed]
        return listing(faults) or ("among the best" if trial in found.best else "others do better")

    aim = found.aims[0]
    trials = sorted(found.trials, key=lambda one: aim.worse * one.figures[aim].value)
    header, rows = _figures(found, trials)
    judged = [[*row, verdict(trial)] for row, trial in zip(rows, trials, strict=True)]
    return Table("All the rules tried", [*header, "In the games that chose"], judged, True)


def _warnings(design: Design) -> list[str]:
    warnings = {
        "No setting drew the preset's own rules, so the nearest count as the usual ones. Sweep the "
        "rules, or vary them by a choice that holds the usual values.": design.unusual,
        "Rules and other keys are varied together, so each set of rules met other tables, and the "
        "intervals leave that out. Sweep the rules to compare them at the same tables.": (
            design.confounded
        ),
    }
    return [text for text, applies in warnings.items() if applies]
