import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.classroom.practice import DECKS, GAP, ROUND, Deck, Turn, draw, replay, score, sheet_endings
from app.lexicon import Entry, lexicon_of
from app.refusals import BadInput, NotFound
from app.sheets import rule_for, sheet_of

NOUNS = [
    Entry("See", ("m", "f")),
    *(Entry(noun, ("n",)) for noun in ("Haus", "Kind", "Buch", "Ei", "Bett")),
]


@pytest.mark.parametrize("lang", ["fr", "de", "sr"])
@pytest.mark.parametrize("kind", DECKS)
def test_a_round_has_different_classroom_nouns_and_follows_its_seed(exports, lang, kind):
    export = exports[lang]
    deck = Deck(kind, "page", sheet_endings(sheet_of(export))[0] if kind == "ending" else "")
    nouns = draw(export, deck, 1)
    assert len({entry.noun for entry in nouns}) == len(nouns) == ROUND
    assert all(entry.classroom and entry.genders for entry in nouns)
    assert draw(export, deck, 1) == nouns != draw(export, deck, 2)


def test_each_deck_holds_what_it_says(exports):
    export = exports["de"]
    words = draw(export, Deck("words", "pocket"), 0)
    assert all(entry.noun in sheet_of(export, "pocket").words for entry in words)
    breakers = draw(export, Deck("breakers", "full"), 0)
    assert all(rule_for(export, each.noun, "full").gender not in each.genders for each in breakers)
    ending = draw(export, Deck("ending", "page", "ung"), 0)
    assert all(entry.noun.endswith("ung") for entry in ending)
    assert 1 <= sum(entry.gender != "f" for entry in ending) <= ROUND // 4
    with pytest.raises(NotFound, match="-qqq"):
        draw(export, Deck("ending", "page", "qqq"), 0)


@pytest.mark.parametrize(("given", "right"), [("m", True), ("f", True), ("n", False)])
def test_any_gender_of_a_noun_is_right(exports, given, right):
    assert replay(exports["de"], NOUNS, given).turns[0].right is right


def test_a_miss_comes_round_again_and_only_the_first_try_counts(exports):
    played = replay(exports["de"], NOUNS, "n" + "n" * GAP)
    assert (played.waiting[0].noun, played.is_repeat) == ("See", True)
    finished = replay(exports["de"], NOUNS, "n" + "n" * GAP + "fnn")
    assert finished.waiting == []
    assert [turn.right for turn in finished.first_tries] == [False] + [True] * 5


@given(st.text("mfn", max_size=5))
def test_every_noun_is_either_done_or_waiting(exports, answers):
    played = replay(exports["de"], NOUNS, answers)
    done = [turn.entry for turn in played.turns if turn.right]
    assert sorted(each.noun for each in [*done, *played.waiting]) == sorted(n.noun for n in NOUNS)


def test_impossible_answers_are_refused(exports):
    with pytest.raises(BadInput, match="letters m, f"):
        replay(exports["fr"], NOUNS, "n")
    with pytest.raises(BadInput, match="more answers"):
        replay(exports["de"], NOUNS, "mnnnnnn")


def test_the_sheet_and_the_network_answer_the_same_nouns(exports):
    export = exports["de"]
    entries = [lexicon_of(export).get(noun) for noun in ("Meinung", "Schwung", "Freiheit")]
    result = score(export, "page", [Turn(entry, "m") for entry in entries])
    assert (result.learner, result.sheet) == (1, 2)
    assert [each.network for each in result.results][::2] == ["f", "f"]
    assert result.network == 2 + (result.results[1].network == "m")
    assert result.trained_on == [entry.split for entry in entries].count("train")
