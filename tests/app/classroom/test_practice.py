import pytest
from hypothesis import given
from hypothesis import strategies as st

from genus.classroom.practice import links
from genus.classroom.practice.cards import SHOWN_PLURAL, Pick, card_of, entry_of
from genus.classroom.practice.decks import (
    DECKS,
    ROUND,
    Deck,
    draw,
    nouns_in,
    nouns_picked,
    rule_shares,
    sheet_endings,
    taught,
)
from genus.classroom.practice.rounds import (
    GAP,
    RIGHT,
    WRONG,
    Turn,
    marked,
    questions_on,
    replay,
    results_of,
)
from genus.languages import GERMAN
from genus.refusals import BadInput, NotFound
from genus.sheets import rule_for, sheet_of
from tests.site_map import CODES


def entries(export, deck, seed=0):
    return [entry for _, entry in draw(export, deck, seed)]


def card(export, *pick):
    return card_of(export, Pick(*pick), entry_of(export, Pick(*pick)))


def questions(export, nouns, plurals=False):
    picks = [Pick(*noun.split(":")) for noun in nouns.split()]
    return questions_on(export, nouns_picked(export, picks), "page", plurals)


@pytest.fixture(scope="module")
def six(exports):
    return questions(exports["de"], "Angestellte:m Haus:n Kind:n Buch:n Ei:n Bett:n")


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize("kind", DECKS)
def test_a_round_has_different_classroom_nouns_and_follows_its_seed(exports, lang, kind):
    export = exports[lang]
    deck = Deck(kind, "page", sheet_endings(sheet_of(export))[0] if kind == "ending" else "")
    nouns = entries(export, deck, 1)
    assert len(set(nouns)) == len(nouns) == ROUND
    assert all(entry.classroom and entry.genders for entry in nouns)
    assert entries(export, deck, 1) == nouns != entries(export, deck, 2)


def test_each_deck_holds_what_it_says(exports):
    export = exports["de"]
    words = entries(export, Deck("words", "pocket"))
    assert all(entry.noun in sheet_of(export, "pocket").words for entry in words)
    breakers = entries(export, Deck("breakers", "full"))
    assert not any(rule_for(export, each.noun, "full").holds_for(each) for each in breakers)
    ending = entries(export, Deck("ending", "page", "ung"))
    assert all(entry.noun.endswith("ung") for entry in ending)
    assert 1 <= sum(entry.gender != "f" for entry in ending) <= ROUND // 4
    rule = max(shares := rule_shares(export), key=shares.get)
    assert {card_of(export, *noun).rule for noun in draw(export, Deck("rule", rule=rule), 0)} == {
        rule
    }
    assert 0.2 < sum(shares.values()) < 1
    with pytest.raises(NotFound, match="-qqq"):
        draw(export, Deck("ending", "page", "qqq"), 0)


@pytest.mark.parametrize("lang", CODES)
def test_a_card_can_be_remade_from_its_line_and_its_buttons_differ(exports, lang):
    export = exports[lang]
    for pick, entry in nouns_in(export, taught(export)[:1500]):
        made = card_of(export, pick, entry)
        assert entry_of(export, Pick.read(made.line)) == entry
        assert len(set(made.choices.values())) == len(export.language.genders)


def test_a_plural_is_asked_by_the_names_of_the_genders(exports):
    for asked in (
        card(exports["fr"], "ténèbres", "f"),
        card(exports["fr"], "pâte", "f", 0, SHOWN_PLURAL),
    ):
        assert asked.asked.endswith("es")
        assert asked.choices == {"m": "masculine", "f": "feminine"}


def test_the_meaning_says_which_homograph_is_asked(exports):
    lake = card(exports["de"], "See", "m")
    assert (lake.right, "lake" in lake.meaning) == (("m",), True)
    assert lake.homographs["f"].startswith("die See: sea")


def test_a_link_cannot_teach_a_wrong_gender_or_a_guess(exports):
    assert card(exports["de"], "Haus", "f").right == ("n",)
    assert card(exports["de"], "Katzenfutterschrank", "m").answer == "der Katzenfutterschrank"
    assert entry_of(exports["de"], Pick("Entgoogelung", "f")) is None


@pytest.mark.parametrize(
    ("typed", "mark"),
    [
        ("Äpfel", RIGHT),
        (" die aepfel", RIGHT),
        ("A\u0308pfel", RIGHT),
        ("Apfel", WRONG),
        ("", WRONG),
    ],
)
def test_a_typed_plural_needs_its_umlaut(exports, typed, mark):
    _, plural = questions(exports["de"], "Apfel:m", plurals=True)
    assert marked(plural.card, typed) == mark


@pytest.mark.parametrize(("given", "right"), [("m", True), ("f", True), ("n", False)])
def test_any_gender_of_a_noun_is_right(six, given, right):
    assert replay(GERMAN, six, given).turns[0].right is right


def test_a_miss_comes_round_again_and_only_the_first_try_counts(six):
    played = replay(GERMAN, six, "n" + "n" * GAP)
    assert (played.waiting[0], played.is_repeat) == (six[0], True)
    finished = replay(GERMAN, six, "n" + "n" * GAP + "fnn")
    assert finished.waiting == []
    assert [turn.right for turn in finished.first_tries] == [False] + [True] * 5


@given(st.text("mfn", max_size=5))
def test_every_noun_is_either_done_or_waiting(six, answers):
    played = replay(GERMAN, six, answers)
    done = [turn.question for turn in played.turns if turn.right]
    assert sorted(map(six.index, [*done, *played.waiting])) == list(range(6))


def test_impossible_answers_are_refused(six):
    with pytest.raises(BadInput, match="letters m, f"):
        replay(GERMAN, six, "x")
    with pytest.raises(BadInput, match="more answers"):
        replay(GERMAN, six, "mnnnnnn")


def test_the_sheet_and_the_network_answer_the_same_nouns(exports):
    asked = questions(exports["de"], "Meinung:f Schwung:m Freiheit:f")
    results = results_of(exports["de"], "page", [Turn(question, "m") for question in asked])
    assert [each.turn.right for each in results] == [False, True, False]
    assert [each.turn.question.card.follows for each in results] == [True, False, True]
    assert [each.network for each in results][::2] == ["f", "f"]
    assert [each.network_is_right for each in results] == [True, results[1].network == "m", True]


def test_one_link_carries_200_nouns_with_translations_and_its_rounds_ask_them_all(exports):
    export = exports["de"]
    nouns = nouns_in(export, taught(export)[1000:3000])
    picks = [pick._replace(gloss=entry.meaning) for pick, entry in nouns]
    assert links.parts_of(picks[:200]) == [picks[:200]]
    deck = Deck("list", nouns=links.pack(picks[:200]))
    assert sorted(pick for seed in range(10) for pick, _ in draw(export, deck, seed)) == sorted(
        picks[:200]
    )
    parts = links.parts_of(picks)
    assert [pick for part in parts for pick in part] == picks
    assert max(len(links.pack(part)) for part in parts) <= links.LONGEST
    with pytest.raises(BadInput, match="cut short"):
        links.unpack(deck.nouns[:-9])


@pytest.mark.parametrize(("noun", "gender"), [("Foto", "n"), ("Monat", "m"), ("Butter", "f")])
def test_only_the_standard_gender_is_right(exports, noun, gender):
    assert card(exports["de"], noun, gender).right == (gender,)


def test_a_plural_stays_behind_its_missed_gender(exports):
    asked = questions(exports["de"], "Haus:n Kind:n Buch:n", plurals=True)
    waiting = replay(GERMAN, asked, "m").waiting
    assert [asked.index(each) for each in waiting] == [2, 3, 4, 0, 1, 5]
