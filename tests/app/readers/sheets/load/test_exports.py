import json

import pytest

import cardluck


def points(sheet):
    return [played.points for played in sheet.rounds]


def bg_stats(*plays, **game):
    """Each play is a list of scores of Ann, Bob and a guest, or a dict with `scores` and more."""
    players = [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bob"}]
    players.append({"id": 3, "name": "Anonymous player", "isAnonymous": True})
    games = [{"id": 1, "name": "Tock", "highestWins": True} | game, {"id": 2, "name": "Azul"}]
    written = []
    for play in (play if isinstance(play, dict) else {"scores": play} for play in plays):
        own = [score if isinstance(score, dict) else {"score": score} for score in play["scores"]]
        scores = [{"playerRefId": number} | score for number, score in enumerate(own, start=1)]
        written.append({"playDate": "2024-03-01 20:00:00", "gameRefId": 1, "playerScores": scores})
        written[-1] |= play
    return json.dumps({"players": players, "games": games, "plays": written})


def test_bg_stats_scores_are_read_as_they_were_keyed_in(read):
    sheet = read(bg_stats(["12+20-1", 7], ["27+", "6.+2.5"], ["-3--2", "0", "99"]))
    assert points(sheet) == [{"Ann": 31, "Bob": 7}, {"Ann": 27, "Bob": 8.5}, {"Ann": -1, "Bob": 0}]
    assert "Anonymous players were left out." in sheet.reading.notes
    assert sheet.reading.summary.startswith("Read 3 rounds of 2 players, from BG Stats;")


def test_bg_stats_plays_that_do_not_count_are_listed(read):
    sheet = read(bg_stats([1, 2], {"scores": [5, 6], "ignored": True}, [], [None, ""], [8, 3]))
    assert points(sheet) == [{"Ann": 1, "Bob": 2}, {"Ann": 8, "Bob": 3}]
    assert sorted(n for lines in sheet.reading.rows_left.values() for n in lines) == [2, 3, 4]


def test_bg_stats_says_which_score_wins_or_that_there_is_none(read):
    assert read(bg_stats([1, 2], [9, 4], highestWins=False)).lower_wins
    sheet = read(bg_stats([{"winner": True}, {}], [{}, {"winner": True}], noPoints=True))
    assert (sheet.measure, points(sheet)) == ("wins", [{"Ann": 1, "Bob": 0}, {"Ann": 0, "Bob": 1}])


def test_one_game_of_an_export_is_chosen(read):
    export = bg_stats([1, 2], {"scores": [50, 61], "gameRefId": 2})
    with pytest.raises(cardluck.InputError, match=r"“Tock”, “Azul”. Choose with --game"):
        read(export)
    assert points(read(export, game="azul")) == [{"Ann": 50, "Bob": 61}]
    with pytest.raises(cardluck.InputError, match="“Tock” is cooperative"):
        read(bg_stats([1, 2], {"scores": [5, 6], "gameRefId": 2}, cooperative=True), game="tock")


def test_a_game_may_be_named_by_a_number(read):
    export = bg_stats([1, 2], {"scores": [50, 61], "gameRefId": 2}, name="1830")
    assert points(read(export, game="1830")) == [{"Ann": 1, "Bob": 2}]


def geek(*plays, total=None):
    """Each play is its attributes, and each player's name, score and win."""
    text = f'<?xml version="1.0" encoding="utf-8"?><plays total="{total or len(plays)}" page="1">'
    for attributes, *players in plays:
        text += f'<play date="2024-03-01" {attributes}><item name="Tock"/><players>'
        text += "".join('<player name="{}" score="{}" win="{}"/>'.format(*own) for own in players)
        text += "</players></play>"
    return text + "</plays>"


PLAY = ("", ("Ann", 31, 1), ("B&amp;b", 25, 0))


def test_boardgamegeeks_plays(read):
    sheet = read(geek(PLAY, ('incomplete="1"', ("Ann", 3, 0)), ('nowinstats="1"', ("Ann", 3, 0))))
    assert points(sheet) == [{"Ann": 31, "B&b": 25}]
    assert list(sheet.reading.rows_left.values()) == [[2, 3]]
    assert points(read(geek(("", ("Ann", "", 0), ("Bob", "", 1))))) == [{"Ann": 0, "Bob": 1}]


def test_boardgamegeeks_pages_can_stand_in_one_file(read):
    page = geek(PLAY, total=2)
    assert "1 of the 2 plays" in read(page).reading.warnings[0]
    both = read(page + "\n" + page.replace("31", "30"))
    assert (len(both.rounds), both.reading.warnings) == (2, [])


def pysol_log(*games, title="Full log for ann", player_width=54):
    lines = [f"{title:{player_width}}2024-04-01  10:00", "-" * 71, ""]
    lines += ["Game                      Game number                  Started at  Status", ""]
    for number, (game, status) in enumerate(games):
        lines.append(f"{game:25} {number:20}  2024-03-13  20:15  {status}")
    return "\n".join(lines) + "\n"


def tallies(sheet):
    games = {played.game[0]: [0, 0] for played in sheet.rounds}
    for played in sheet.rounds:
        games[played.game[0]][0] += played.points["won"]
        games[played.game[0]][1] += played.points["lost"]
    return games


def test_pysols_log_counts_what_its_statistics_count(read):
    results = ["Won", "Perfect", "Lost", "Not won", "Loaded"]
    sheet = read(pysol_log(*(("Forty Thieves", status) for status in results)))
    assert tallies(sheet) == {"Forty Thieves": [2, 1]}
    assert sheet.reading.rows_left == {"no result": [9, 10]}
    german = pysol_log(("FreeCell", "Gewonnen"), ("FreeCell", "Verloren"), title="Log für ann")
    assert tallies(read(german)) == {"FreeCell": [1, 1]}


def test_a_game_that_pysol_exported_twice_counts_once(read):
    games = [("FreeCell", "Won"), ("FreeCell", "Lost"), ("FreeCell", "Won")]
    assert tallies(read(pysol_log(*games[:2]) + "\n" + pysol_log(*games))) == {"FreeCell": [2, 1]}


def test_pysols_statistics_hold_the_games_of_its_log(read):
    statistics = "FreeCell      20      17       3    6:10    98.2    85.0\n"
    assert tallies(read(pysol_log(("FreeCell", "Won")) + statistics)) == {"FreeCell": [17, 3]}


def test_pysols_klondike_turns_one_card(tmp_path):
    (path := tmp_path / "log.txt").write_text(
        pysol_log(("Klondike", "Won"), ("Klondike by Threes", "Won"))
    )
    games = cardluck.scores(path, report=False).games
    assert [bool(game.standing) for game in games] == [False, True]


BOMB = '<!DOCTYPE p [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;">]><plays>&b;</plays>'


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (bg_stats([1, 2])[:-9], "no export of BG Stats: .*line 1 column"),
        ('{"scores": [1, 2]}', "no export of BG Stats: it lacks 'games'"),
        (bg_stats([1, 2], {"scores": [1], "gameRefId": 7}), "play 2: .*lacks 7"),
        (bg_stats([1, "a lot"]), "play 1: “a lot” under “Points” is not a number"),
        (bg_stats(["2*3", "4*5"]), "play 1: “2.3” under “Points” is not a number"),
        (bg_stats([None, None]), "no play has a score or a winner"),
        ('{"plays": ' + "[" * 100_000, "recursion limit"),
        (bg_stats([1, 2])[:-1] + ', "tags": [' + "{}," * 200_000 + "{}]}", "limit is 200,000"),
        (BOMB, "DOCTYPE or entities"),
        (geek(PLAY)[:-12], "XML is damaged: .*line 1"),
        ('<?xml version="1.0"?><items/>', "no <play>"),
        ("<plays>" + "<a>" * 300_000, "limit is 200,000"),
        (pysol_log(("FreeCell", "Won")) + "FreeCell 12 won\n", "line 7: .*no line that PySolFC"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_export_is_refused_with_its_cause(read, content, message):
    with pytest.raises(cardluck.InputError, match=f"sheet.dat.*{message}"):
        read(content)
