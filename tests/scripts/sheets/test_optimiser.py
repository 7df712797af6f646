import pytest

from app.languages import GERMAN
from app.lexicon import Entry, lexicon_of
from app.sheets.cues import ending
from scripts.sheets.evidence import evidence
from scripts.sheets.families import Families
from scripts.sheets.optimiser import Budget, optimise
from scripts.sheets.scoring import applied, out_of_fold
from scripts.sheets.table import NounTable


def made_up(suffix, gender, count, frequency=1.0):
    return [Entry(f"X{'q' * n}{suffix}", (gender,), frequency) for n in range(count)]


@pytest.fixture(scope="module")
def table(exports):
    entries = [
        Entry("Zeitung", ("f",), 500),
        Entry("Angestellte", ("m", "f"), 90, kind="either"),
        Entry("Name", ("m",), 30),
        Entry("Auge", ("n",), 20),
        *(Entry(noun, ("n",), 12) for noun in ("Haus", "Rathaus", "Krankenhaus")),
        *made_up("t", "m", 700),
        *made_up("e", "f", 200),
        *made_up("ung", "f", 40),
        *made_up("chen", "n", 15),
    ]
    cues = [ending("e"), ending("ung"), ending("chen")]
    return NounTable(GERMAN, entries, cues, Families(lexicon_of(exports["de"]), cues))


@pytest.fixture(scope="module")
def sheet(table):
    return optimise(table, Budget(things=10, cues=4, words=5))


def test_words_are_the_costly_errors_and_one_stands_for_its_compounds(sheet):
    assert sheet.words == {"Name": "m", "Auge": "n", "Haus": "n"}
    assert sheet.rule("Rathaus").word == "Haus"


def test_a_noun_that_only_ends_like_a_word_is_no_compound(table):
    last_parts = table.families.matcher(["Ort", "Haft"])
    found = [last_parts.of(word) for word in ("wohnort", "transport", "blorfschaft")]
    assert found == ["Ort", None, None]


def test_a_budget_is_a_ceiling_on_all_things(table):
    sheet = optimise(table, Budget(things=3, cues=2, words=2))
    assert sheet.things == 3
    assert [branch.cue.label for branch in sheet.tree.branches] == ["-e", "-ung"]


def test_folds_refit_the_cues_so_one_that_needs_every_noun_is_lost(table, sheet):
    rare = [row for row, noun in enumerate(table.nouns) if noun.endswith("chen")]
    assert (applied(table, sheet)[0][rare] == table.genders[rare]).all()
    assert (out_of_fold(table, sheet)[rare] != table.genders[rare]).all()


def test_evidence_counts_the_nouns_that_reach_a_cue(table, sheet):
    step = evidence(table, sheet)[sheet.rule("Lampe").step]
    assert (step["nouns"], step["reliability"]) == (201, 200 / 201)
    assert step["exception"] is None
