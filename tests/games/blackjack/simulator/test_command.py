import csv
import json
import shlex

import pytest

from cardtable_gui.games.blackjack import simulator
from cardtable_gui.games.blackjack.rules import Rules
from cardtable_gui.games.blackjack.simulator.command import main
from cardtable_gui.games.blackjack.simulator.text import with_error


@pytest.fixture
def printed(capsys):
    def run(line):
        assert main(["--rounds", "20,000", *shlex.split(line)]) == 0
        return capsys.readouterr().out

    return run


def test_no_arguments(capsys):
    assert main([]) == 0
    text = capsys.readouterr().out
    assert "10,000,000 rounds" in text
    assert f"{simulator.simulate(Rules()).mean:.3%} ± 0.037%" in text


def test_json_is_the_librarys_result(printed):
    line = "--json --decks 2 --penetration 60% --no-hit-soft-17 --blackjack-pays 6:5 --seed 4"
    found = json.loads(printed(line))
    result = simulator.simulate(Rules(False, blackjack_pays=1.2), 2, 0.6, 20_000, seed=4)
    assert (found["mean"], found["standard_error"]) == (result.mean, result.standard_error)


def test_an_unknown_error_is_null(printed):
    assert json.loads(printed("--json --rounds 1"))["standard_error"] is None


def test_counting_options(printed):
    line = "--json --indices both --index '16 vs 10 stand +1' --index 'A,A v A split -3'"
    setup = json.loads(printed(f"{line} --insure-at 2 --ramp '2: 4; 1:2'"))["setup"]
    entries = {(*e["cell"], e["play"]): e["index"] for e in setup["counting"]["index_plays"]}
    assert (len(entries), entries["hard", 16, 10, "stand"]) == (22, 1)
    assert entries["pair", 1, 1, "split"] == -3
    assert (setup["counting"]["insure_at"], setup["betting"]["ramp"]) == (2, [[1, 2], [2, 4]])


def test_own_tags_count_as_the_system_that_has_them(printed):
    lines = "--system 'Wong Halves'", "--tags=-1,.5,1,1,1.5,1,1/2,0,-0.5,-1"
    named, own = (json.loads(printed(f"--json {line}"))["by_count"] for line in lines)
    assert named == own != []


def test_a_comparison_and_its_csv(printed, tmp_path):
    path = tmp_path / "out.csv"
    text = printed(f"--system ko --versus='--surrender late' --csv {shlex.quote(str(path))}")
    rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    first, second = (float(row[1]) for row in rows if row[:1] == ["Edge per initial bet"])
    assert float(rows[1][1]) == pytest.approx(second - first)
    assert ["surrender", "late"] in rows
    assert "Second less first" in text


def test_analysis(printed):
    assert "16 v T stand from" in printed("--analyse")


def test_ctrl_c_keeps_the_result_so_far(monkeypatch, capsys):
    live = simulator.run_live

    def interrupted(*arguments):
        yield next(live(*arguments))
        raise KeyboardInterrupt

    monkeypatch.setattr(simulator, "run_live", interrupted)
    assert main(["--rounds", "1e12", "--json", "--workers", "1"]) == 130
    assert 0 < json.loads(capsys.readouterr().out)["rounds"] < 10**6


def test_help(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    assert "usage: cardtable simulate" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--decks 9", "decks must be"),
        ("--rounds lots", "'lots' is not a number"),
        ("--penetration 0,75", "'0,75' is not a number"),
        ("--tags 1,2", "10 tags"),
        ("--system red7", "not one of hi-lo"),
        ("--system ko --indices both", "try --indices computed"),
        ("--ramp 1,2,4", "COUNT:UNITS"),
        ("--index 16", "not like"),
        ("--csv no/such/folder.csv", "no folder"),
        ("--versus='--rounds 5'", "both set-ups"),
        ("--analyse --csv a.csv", "--analyse"),
    ],
)
def test_bad_input_is_one_line(line, message, capsys):
    assert main(shlex.split(line)) == 1
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert message in error


@pytest.mark.parametrize(
    ("value", "error", "text"),
    [
        (265_518, 85_965, "266,000 ± 86,000"),
        (10_077.4, 12.3, "10,077 ± 12"),
        (-0.0001, 0.009_998, "0.000 ± 0.010"),
    ],
)
def test_an_error_has_two_digits_and_its_value_no_more(value, error, text):
    assert with_error(simulator.Estimate(value, error)) == text
