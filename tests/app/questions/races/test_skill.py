"""The analyses of skill against luck, from an experiment to its sentences."""

import pytest

import cardluck
from cardluck.experiments.planning.planner import make_plan
from cardluck.questions.table import choose
from cardluck.reports.document import Figure

SPEED = {"lognormal": {"median": 1, "sigma": 0.2}}
DRAWN = [{"name": "_me $x$", "speed": SPEED}, {"name": "you", "speed": SPEED}]
EQUAL = [{"name": "me"}, {"name": "you"}]
OF_ROUNDS = ("worse_given_loss", "logistic", "time_to_know", "scoring", "opening_row")


def experiment(**keys):
    return {
        "game": "ligretto",
        "rules": {"preset": "house"},
        "players": DRAWN,
        "games": 1500,
    } | keys


def analyse(run, name, draw=False, **options):
    found = run.analyse(name, **options)
    assert found.estimates is not None, found.answer
    assert "nan" not in found.answer
    assert len(found.table)
    figures = [block for block in found.section.blocks if isinstance(block, Figure)]
    for number in range(len(figures) if draw else 0):
        assert found.plot(number).axes
    return found.estimates, found.answer


def test_the_two_routes_agree_for_a_round_an_evening_and_a_match(play):
    run = play(experiment(sweep={"match": [{"rounds": 6}, {"target": 99}]}))
    [setting], answer = analyse(run, "worse_given_loss", draw=True)
    assert [(c.rounds, c.target) for c, _ in setting.losses] == [
        (1, None),
        (5, None),
        (6, None),
        (None, 99),
    ]
    assert all(loss.routes_agree for _, loss in setting.losses)
    assert setting.losses[0][1].counted.high < setting.losses[-1][1].counted.low
    assert answer.startswith("Under house rules, if speeds vary by about 20%")
    assert "matches to 99" in answer


def test_a_lazy_shuffler_who_loses_is_seldom_the_worse(play):
    lazy = [DRAWN[0], DRAWN[1] | {"shuffle": {"method": "riffle"}}]
    run = play(experiment(players=lazy, sweep={"players.you.shuffle.times": [0, 12]}))
    settings, answer = analyse(run, "worse_given_loss")
    unshuffled, mixed = (setting.losses[0][1].by_player["you"] for setting in settings)
    assert unshuffled.high < 0.3 < 0.6 < mixed.low
    assert "12 riffles" in answer
    [model], _ = analyse(run, "logistic", draw=True)
    gains = {effect.change: effect.gain for effect in model.effects}
    assert gains["no shuffle instead of a perfect mix"].low > 0.35
    assert gains["being 10% quicker"].low > 0.07
    assert not gains["12 riffles instead of a perfect mix"].excludes(0)


def test_a_large_table_of_players_who_differ_in_many_ways(play):
    attention = {"uniform": {"low": 0.5, "high": 1}}
    players = [{"name": str(seat), "speed": SPEED, "attention": attention} for seat in range(4)]
    players[0] |= {"stack": 7, "shuffle": {"method": "riffle", "times": {"choice": [1, 4]}}}
    run = play(experiment(players=players, rules={}, games=600, match={"target": 30}))
    found = {name: analyse(run, name)[0] for name in OF_ROUNDS}
    assert all(loss.routes_agree for _, loss in found["worse_given_loss"][0].losses)
    gains = {effect.change: effect.gain for effect in found["logistic"][0].effects}
    assert gains["noticing 10% more cards"].low > 0
    assert found["opening_row"].by_sums[0][1].even == 0.25


def test_a_sweep_of_fixed_speeds_shows_what_an_evening_can_tell(play):
    sweep = {"players.me.speed": [1, 1.1, 1.5], "players.you.speed": [1, 1.5]}
    [waits], answer = analyse(play(experiment(players=EQUAL, sweep=sweep)), "time_to_know", True)
    assert len(waits.gaps) == 4  # equal players have no gap
    assert answer.startswith("With 10% more speed,")
    assert "20 rounds is too short" in answer


def test_luck_gives_equal_players_no_share(play):
    replicates = {"skill": 2, "deal": 2, "play": 2}
    cases = {"equal": {"players": EQUAL}, "drawn": {}}
    run = play(experiment(games=200, replicates=replicates, cases=cases))
    (equal, drawn), answer = analyse(run, "luck", draw=True)
    assert equal.skill.low == 0
    assert equal.skill.high < 0.03 < 0.15 < drawn.skill.low
    assert "With “drawn” the players' share is larger" in answer


def test_scoring_holds_each_case_against_its_own_usual_rule(play):
    cases = {"house": {}, "standard": {"rules.preset": "standard"}}
    run = play(experiment(sweep={"rules.stack": [10, 20]}, cases=cases, games=3000))
    rankings, answer = analyse(run, "scoring", draw=True, rules=[{"penalty": 0}, {"penalty": 2}])
    assert [ranking.trials[0].layout for ranking in rankings] == ["stack 20", "stack 10"]
    assert [trial.rule.name for trial in rankings[0].trials] == ["penalty 2", "penalty 0"] * 2
    assert answer.startswith("With house rules, playing with no penalty")
    assert rankings[0].choice.usual.n == 1500


def test_scoring_finds_the_usual_rule_when_tables_are_taken_together(play):
    vary = {"settings": 2, "keys": {"timings.lay.react": {"uniform": {"low": 0.5, "high": 0.6}}}}
    run = play(experiment(sweep={"rules.stack": [10, 20]}, vary=vary, games=400))
    [ranking], _ = analyse(run, "scoring", rules=[{"penalty": 0}])
    assert ranking.trials[0].layout == "stack 20"


def test_scoring_finds_the_usual_order_among_decks_that_are_all_turned_over(play):
    orders = ["any", ["laid", "hand", "row", "stack"]]
    rules, sweep = {"gather": {"upside_down": True}}, {"rules.gather.order": orders}
    run = play(experiment(rules=rules, sweep=sweep, games=400))
    [ranking], _ = analyse(run, "scoring", rules=[{"penalty": 0}])
    assert [swept.value for swept in ranking.trials[0].swept] == orders[1:]
    assert run.analyse("worse_given_loss").estimates[0].rules == "standard rules"


def test_a_rule_that_only_spells_out_the_preset_alters_nothing(play):
    run = play(experiment(rules={"preset": "standard", "row": 5}, games=300))
    assert run.analyse("worse_given_loss").estimates[0].rules == "standard rules"


def test_scoring_lets_a_player_adapt_and_leaves_deadlocks_out(play):
    sweep = {"players.you.tactics": [{}, {"hold_back": "hand"}], "rules.stack": [20, 70]}
    run = play(experiment(sweep=sweep, games=4000))
    found = run.analyse("scoring", rules=[{"penalty": 0}])
    [ranking] = found.estimates
    assert [len(trial.adopted) for trial in ranking.trials] == [1, 0]
    assert "But it spoils a tactic: holding back hand cards wins" in found.answer
    assert ranking.left_out == (("stack 70", "", "most of its rounds end in deadlock"),)
    assert found.warnings == []


def test_one_drawn_player_among_equals_is_compared_only_with_them(play):
    players = [DRAWN[0], *({"name": name} for name in "bcd")]
    [setting], answer = analyse(play(experiment(players=players, rules={})), "worse_given_loss")
    [(_, loss)] = setting.losses
    assert loss.equals.value == 0.5
    assert loss.counted.low > 0.55
    assert answer.startswith("Under standard rules, leaving out pairs of equals,")


def test_high_rows_hurt_and_only_the_first_games_are_read(play):
    run = play(experiment(players=EQUAL, games=3000))
    found, answer = analyse(run, "opening_row", draw=True, most_rounds=2000, sums=[27])
    assert answer.startswith("A low row helps")
    assert found.by_sums[0][1].middle.chance.n == 2000
    assert list(found.cards.rows) == [27]


def test_games_on_one_scale_leave_the_solver_out(play):
    close = [p | {"speed": {"lognormal": {"median": 1, "sigma": 0.05}}} for p in DRAWN]
    ladder = [{"name": name} for name in ("random", "lookahead")] + [
        {"name": "solver", "budget": 1}
    ]
    parts = [
        experiment(name="Ligretto", cases={"wide": {}, "close": {"players": close}}),
        {"name": "FreeCell", "game": "freecell", "games": 40, "players": ladder},
    ]
    (shares, _), answer = analyse(play({"compare": parts}), "skill_or_luck", draw=True)
    assert shares[1].share.high < shares[0].share.low
    assert shares[2].population == "“random” and “lookahead” in equal numbers"
    assert "in FreeCell. In Ligretto, being" in answer


@pytest.mark.parametrize("games", [1, 12, 250])
def test_a_hopeless_opponent_or_few_games_give_no_crash(play, games):
    players = [{"name": "me", "speed": {"uniform": {"low": 90, "high": 99}}}, {"name": "you"}]
    replicates = {"skill": 2, "deal": 2, "play": 2}
    run = play(experiment(players=players, games=games, replicates=replicates))
    for name in (*OF_ROUNDS, "luck"):
        if games > 12:
            analyse(run, name)
        else:
            assert run.analyse(name).answer.startswith("We cannot tell: this needs at least")


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"analyses": ["worse_given_loss"], "players": EQUAL}, "lognormal"),
        ({"analyses": ["time_to_know"], "players": EQUAL}, "let the players differ"),
        ({"analyses": ["luck"]}, "replicates: {skill: 4"),
        ({"analyses": ["luck"], "replicates": {"deal": 2, "play": 2}}, "replicates.skill"),
        ({"analyses": ["scoring"], "sweep": {"players.you.reflex": [1, 2]}}, "to cases"),
        ({"analyses": [{"scoring": {"rules": [{"penalti": 1}]}}]}, "'penalty'"),
        ({"analyses": [{"scoring": {"rules": [{"penalty": -1}]}}]}, "penalty"),
        ({"analyses": [{"opening_row": {"sums": [51]}}]}, "from 5 to 50"),
        ({"analyses": [{"worse_given_loss": {"player": "yuo"}}]}, "'you'"),
        (
            {
                "analyses": ["logistic"],
                "game": "freecell",
                "rules": {},
                "players": [{"name": "greedy"}],
            },
            "game: ligretto",
        ),
    ],
)
def test_a_design_that_cannot_answer_is_refused_with_what_to_add(keys, advice):
    with pytest.raises(cardluck.InputError, match=advice):
        choose(make_plan(experiment(**keys)))


def test_defaults_suit_the_design():
    def defaults(**keys):
        names = {chosen.name for chosen in choose(make_plan(experiment(**keys)))}
        return names & {*OF_ROUNDS, "luck"}

    assert defaults() == {"worse_given_loss", "logistic"}
    assert defaults(players=EQUAL) == set()
    assert defaults(players=EQUAL, replicates={"deal": 2, "play": 2}) == {"luck"}
