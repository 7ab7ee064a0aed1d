"""What to change, ranked by what it gains."""

from collections.abc import Sequence

from .....analysis.core.doubt import Doubt, doubt_about
from .....analysis.records.why.explanation import Explanation
from .....analysis.records.why.gains import Advice, Kind
from ....document import Block, Section, Table
from ....figures import dot_figure
from ....labels import person, whose
from ....words import brief, gain, shares
from .backdrop import MISFIT, asker, names_in

_WORDS = {
    Kind.ALL_MIX: "Agree that everyone shuffles thoroughly",
    Kind.MIX: "Shuffle thoroughly",
    Kind.ONCE_MORE: "Shuffle once more",
    Kind.CUT: "Have your own deck cut",
    Kind.NO_SHUFFLE: "Do not shuffle at all",
    Kind.TWO_OVERHAND: "Give only two overhand shuffles",
    Kind.HOLD_BACK: "Keep hand cards that would only help others",
    Kind.DELAY: "Open a pile only while the others are busy",
    Kind.BUILD: "Build on the row when that frees a card",
    Kind.TURN_ONE: "Agree to turn one card at a time",
    Kind.HALF_STACK: "Agree on stacks of half the size",
    Kind.STACK_TOP: "Agree that the stack's top card may be laid",
    Kind.NO_PENALTY: "Agree to drop the penalty for cards left",
}
_OF_A_RIVAL = {
    Kind.MIX: "Ask {who} to shuffle thoroughly",
    Kind.ONCE_MORE: "Ask {who} for one more shuffle",
    Kind.CUT: "Cut {whose} deck at a random place",
}
_METHOD = (
    "Shuffles, cuts, tactics and house rules were each tried at tables drawn from the posterior. "
    "The best were priced again on fresh games, and only those are shown. A range covers both what "
    "is unknown of the table and the luck of those games. The other players do not adapt."
)


def advice_words(kind: Kind, rival: str | None, among: Sequence[str] = ()) -> str:
    if rival is None:
        return _WORDS[kind]
    return _OF_A_RIVAL[kind].format(who=person(rival, among), whose=whose(rival, among))


def section(found: Explanation) -> Section:
    groups = {
        "Fair": [one for one in found.advice if one.fair],
        "Sly": [one for one in found.advice if not one.fair],
    }
    captions = {"Fair": "Fair changes", "Sly": "Sly ones, which the others would call cheating"}
    tables = [_table(captions[name], some) for name, some in groups.items() if some]
    series = {name: {one.words: one.gain for one in some} for name, some in groups.items() if some}
    caption = f"What each change would gain {asker(found)}, alone. Gains do not add up."
    figure = dot_figure("advice", caption, series, "More rounds won, in 100", unit="", line=0)
    blocks: list[Block] = [figure, *tables]
    title = f"What should {asker(found)} change?"
    return Section(title, answer(found), blocks, _METHOD, headline=tables[0])


def answer(found: Explanation) -> str:
    best, own = found.advice[0], whose(found.player, names_in(found))
    if best.gain.value < 0.01:
        return "No fair change that we tried gains even one round in 100. A handicap would do more."
    before, after = shares(best.before, min(best.before + best.gain.value, 1))
    finding = f"{best.words}. In the long run that takes {own} share of rounds from {before} to"
    if not found.fit.ok:
        caveat = MISFIT
    elif doubt_about(best.gain) is Doubt.SURE:
        caveat = "The others may adapt, so try it and keep score."
    else:
        caveat = "But the sheet leaves open that it gains nothing."
    return brief(f"{finding} about {after}.", caveat)


def _table(caption: str, advice: Sequence[Advice]) -> Table:
    return Table(caption, ["Change", "Rounds gained"], [[a.words, gain(a.gain, 0)] for a in advice])
