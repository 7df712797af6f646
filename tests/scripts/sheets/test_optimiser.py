from dataclasses import replace

import pytest

from genus.languages import GERMAN
from genus.lexicon import Entry, lexicon_of
from genus.sheets import Sheet
from genus.sheets.tree import leaf
from scripts.grammars import with_grammar
from scripts.sheets.evidence import evidence
from scripts.sheets.families import Families
from scripts.sheets.inventory import Inventory, ending
from scripts.sheets.optimiser import Budget, Optimiser
from scripts.sheets.scoring import Trial
from scripts.sheets.table import NounTable


def made_up(suffix, gender, count, frequency=1.0):
    return [Entry(f"X{n}{suffix}", (gender,), frequency) for n in range(count)]


@pytest.fixture(scope="module")
def table(exports):
    entries = [
        Entry("Zeitung", ("f",), 500),
        Entry("Angestellte", ("m", "f"), 90, kind="either"),
        Entry("Name", ("m",), 30),
        Entry("Auge", ("n",), 20),
        *(Entry(noun, ("n",), 12) for noun in ("Haus", "Rathaus", "Krankenhaus")),
        *made_up("t", "m", 1300),
        *made_up("e", "f", 200),
        *made_up("ung", "f", 40),
        *made_up("chen", "n", 15),
    ]
    cues = [ending("e"), ending("ung"), ending("chen")]
    inventory = Inventory(endings="schaft")
    families = Families(lexicon_of(exports["de"]), inventory)
    return NounTable(with_grammar(GERMAN), entries, inventory, families, cues)


@pytest.fixture(scope="module")
def sheet(table):
    return next(Optimiser(table).sheets(Budget(things=10, cues=4, words=5)))


def test_words_are_the_costly_errors_and_one_stands_for_its_compounds(sheet):
    assert sheet.words == {"Name": "m", "Auge": "n", "Haus": "n"}
    assert sheet.rule("Rathaus").word == "Haus"


def test_a_noun_that_only_ends_like_a_word_is_no_compound(table):
    last_parts = table.families.matcher(["Ort", "Haft", "Alter"])
    assert [last_parts.of(word) for word in ("wohnort", "blorfenalter")] == ["Ort", "Alter"]
    assert last_parts.of("rentenalter") == "Alter"
    for word in ("transport", "blorfschaft", "gartenschlauchhalter"):
        assert last_parts.of(word) is None


def test_a_budget_is_a_ceiling_on_all_things(table):
    sheet = next(Optimiser(table).sheets(Budget(things=3, cues=2, words=2)))
    assert sheet.things == 3
    assert [branch.cue.label for branch in sheet.tree.branches] == ["-e", "-ung"]


def test_folds_refit_the_cues_so_one_that_needs_every_noun_is_lost(table, sheet):
    rare = [row for row, noun in enumerate(table.nouns) if noun.endswith("chen")]
    trial = Trial(table, sheet)
    assert {trial.rules[row].gender for row in rare} == {"n"}
    assert not trial.right[rare].any()


def test_evidence_counts_the_nouns_that_reach_a_cue(table, sheet):
    step = evidence(Trial(table, sheet))[sheet.rule("Lampe").step]
    assert (step.nouns, step.reliability, step.exception) == (201, 200 / 201, None)


def test_a_noun_that_ends_in_a_word_by_chance_is_wrong_by_letters_alone(table):
    entries = [Entry("Tor", ("n",), 2), Entry("Motor", ("m",), 1), Entry("Tisch", ("m",), 1)]
    small = replace(table, entries=entries)
    sheet = Sheet({"Tor": "n"}, leaf("m"), table.families.matcher(["Tor"]))
    scores = Trial(small, sheet, fitted_here=False).scores(None)
    assert (scores.usage.accuracy, scores.by_letters.usage) == (1, 0.75)


def test_a_word_is_not_chosen_if_its_letters_would_mislead_more_than_it_mends(table):
    def words(frequency):
        entries = [Entry("Motor", ("m",), frequency), Entry("Tor", ("n",), 20), *table.entries]
        return next(Optimiser(replace(table, entries=entries)).sheets(Budget(20, 4, 15))).words

    assert "Tor" in words(5) and "Tor" not in words(50)
