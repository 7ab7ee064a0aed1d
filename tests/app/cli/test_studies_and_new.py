import re

import pytest

import cardluck
from cardluck.experiments.planning.planner import make_plan


def test_studies_are_listed_name_first_with_their_questions(cli):
    lines = dict(line.split(maxsplit=1) for line in cli("studies").out.splitlines())
    assert lines == cardluck.studies()
    assert "quickstart" in lines


@pytest.mark.parametrize("source", [(), ("--from", "Quickstart")])
def test_new_writes_a_valid_experiment_named_after_its_file(cli, source):
    assert cli("new", "ideas/mine.yaml", *source).status == 0
    assert make_plan("ideas/mine.yaml").name == "mine"


def test_the_keys_that_the_template_comments_out_are_valid(tmp_path):
    file = cardluck.new(tmp_path / "mine.yaml")
    file.write_text(re.sub(r"(?m)^# (?=cases|  |precision|analyses)", "", file.read_text()))
    assert len(make_plan(file).cases) == 2


def test_new_names_a_file_that_stands_where_a_folder_should(cli, tmp_path):
    (tmp_path / "ideas").touch()
    status, _, err = cli("new", "ideas/mine.yaml")
    assert status == 2
    assert err.endswith("mine.yaml: cannot write the file: ideas is no folder.\n")


def test_new_overwrites_nothing_and_names_the_nearest_study(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text("mine")
    assert cli("new", "mine.yaml").status == 2
    assert (tmp_path / "mine.yaml").read_text() == "mine"
    assert "Did you mean 'quickstart'?" in cli("new", "other.yaml", "--from", "quikstart").err
    assert not (tmp_path / "other.yaml").exists()
