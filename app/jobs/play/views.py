"""What the page is told of the games on offer, and of one in play. Neither has a hidden card."""

from typing import TYPE_CHECKING, Any, cast

from cardluck.jobs.play.shapes import Choice, Deal, GameOnOffer, Rule, State
from cardluck.model.errors import InputError, suggest
from cardluck.model.games import ALIASES
from cardluck.model.klondike.settings import MOST_PASSES
from cardluck.readers.games_file import RULES, Kind, Source, unusual
from cardluck.reports.sections.play import choices, table

if TYPE_CHECKING:
    from cardluck.jobs.play.game import Play

DIFFICULTIES = ("easy", "medium", "hard")


def game_named(name: object) -> str:
    folded = str(name).strip().casefold()
    if (game := ALIASES.get(folded, folded)) not in RULES:
        raise InputError(f"There is no solitaire {name!r:.40} to play. {suggest(name, RULES)}")
    return game


def kinds_of_deal(game: str) -> list[Kind]:
    numbered: list[Kind] = ["microsoft"] if game == "freecell" else []
    return ["random", "winnable", *numbered, "pasted"]


def on_offer(game: str, ready: bool, hints_ready: bool) -> GameOnOffer:
    keys = RULES[game].model_json_schema()["properties"]
    return GameOnOffer(
        name=game,
        title=table.TITLES[game],
        rules=[_rule(key, schema) for key, schema in keys.items()],
        deals=kinds_of_deal(game),
        example=choices.EXAMPLES[game],
        ready=ready,
        hints_ready=hints_ready,
    )


def _rule(key: str, schema: dict[str, Any]) -> Rule:
    label, help_text, usual = choices.RULES[key]
    offered = [Choice(value=value, label=name) for value, name in usual.items()]
    rule = Rule(key=key, label=label, help=help_text, default=schema["default"], choices=offered)
    if schema.get("type") != "boolean":
        rule["min"], rule["max"] = schema.get("minimum", 1), schema.get("maximum", MOST_PASSES)
    return rule


def deal_words(source: Source) -> str:
    return table.deal_words(source.kind, source.difficulty, source.number, source.filled)


def state_of(number: int, play: "Play") -> State:
    line, rules = play.line, play.coach.rules
    playing = line.status == "playing"
    deal = line.source.model_dump(include={"kind", "difficulty", "number"}, exclude_none=True)
    return State(
        id=number,
        game=line.game,
        title=table.TITLES[line.game],
        how_to_play=table.how_to_play(line.game, rules.model_dump()),
        rules=rules.model_dump(mode="json"),
        rules_words=table.rules_words(unusual(rules)),
        deal=cast(Deal, deal),
        deal_words=deal_words(line.source),
        retry_of=line.retry_of,
        revision=line.revision,
        status=line.status,
        helped=line.helped,
        moves=len(line.moves),
        scene=play.scene,
        routes=play.routes if playing else [],
        last=play.last,
        can_undo=playing and bool(line.moves),
        can_finish=playing and bool(play.finish),
        stuck=play.stuck if playing else "",
    )
