import csv
import io
import json
from statistics import median

import msgspec
import pytest

from tests.rigs import made
from trainer.activities import ACTIVITIES


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_the_figures_on_screen_can_be_worked_out_from_the_export(home, run):
    made.keep(home, *(made.drill(seed, seed) for seed in range(3)), made.mind())
    [group] = json.loads(run("stats", "drill", "--json").out)["groups"]
    rows = table(run("export", "drill").out)
    right = [float(row["rt_ms"]) for row in rows if row["outcome"] == "correct"]
    assert (median(right), len(right) / len(rows)) == pytest.approx(
        (group["median_rt_ms"], group["accuracy"])
    )
    [game] = json.loads(run("history", "mind", "--json").out)
    assert (
        sum(int(row["lives_lost"]) for row in table(run("export", "mind").out))
        == game["lives_lost"]
    )


@pytest.mark.parametrize("kind", [name for each in ACTIVITIES.values() for name in each.sheets])
def test_csv_and_json_hold_the_same_flat_rows(home, run, kind):
    made.keep(home, *made.one_of_each())
    as_csv, as_json = (
        table(run("export", kind).out),
        json.loads(run("export", kind, "--format", "json").out),
    )
    assert len(as_csv) == len(as_json) > 0
    assert list(as_csv[0]) == list(as_json[0])
    assert not any(isinstance(value, list | dict) for row in as_json for value in row.values())


@pytest.mark.parametrize("word", ["=1+1", "+1", "-1", "@A1"])
def test_a_word_that_looks_like_a_formula_stays_text(home, run, word):
    session = made.drill(cards=1)
    session.trials = [msgspec.structs.replace(session.trials[0], word=word)]
    made.keep(home, session)
    assert table(run("export", "drill").out)[0]["word"] == f"'{word}"
    assert json.loads(run("export", "drill", "--format", "json").out)[0]["word"] == word


def test_a_file_is_marked_as_utf_8_for_spreadsheets(home, run, tmp_path):
    made.keep(home, made.drill(decks=("de",)))
    run("export", "drill", "-o", tmp_path / "out.csv")
    text = (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeffsession,")
    assert "GRÜN" in text


def test_an_export_cannot_overwrite_a_session(home, run):
    session = made.drill()
    store = made.keep(home, session)
    assert run("export", "drill", "-o", store.folder / f"{session.id}.json").code == 2
    assert list(store.sessions()) == [session]
