import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from app.guesser.features import features_of
from app.guesser.relatives import LONGEST, NEXT_LONGEST, TO_BREAK, Kin
from app.guesser.spellings import BACKWARD, FOREIGN, FORWARD, WIDTH, spell
from app.languages import FRENCH, GERMAN

# Few letters, so that words share endings and contain one another.
words = st.text("ab-", min_size=1, max_size=7) | st.text("ab", min_size=WIDTH, max_size=WIDTH)
lexicons = st.dictionaries(words, st.integers(0, 2), min_size=2, max_size=25)


def kin_of(genders):
    return Kin(spell(GERMAN, genders), np.array(list(genders.values()), np.int8), 3)


def test_case_and_foreign_accents_are_dropped_but_the_languages_own_are_kept():
    cafe, accented, umlaut = spell(GERMAN, ["cafe", "CAFÉ", "cäfe"]).forward.tolist()
    assert cafe == accented != umlaut
    assert spell(FRENCH, ["cafe"]).forward.tolist() != spell(FRENCH, ["café"]).forward.tolist()
    assert spell(GERMAN, ["猫\0?"]).forward[0, :4].tolist() == [FOREIGN] * 3 + [0]


def test_a_long_word_keeps_its_end():
    long, cut = spell(GERMAN, ["x" * 50 + "ung", "x" * (WIDTH - 3) + "ung"]).codes.tolist()
    assert long == cut


def test_the_nouns_inside_a_word_are_found():
    kin = kin_of({"Haus": 2, "Tür": 1, "Haustür": 1, "Garten": 0})
    relatives = kin.relatives(spell(GERMAN, ["Garten-Haustür"]))
    sizes, genders = relatives.piece_sizes[0], relatives.piece_genders[0]
    assert sizes[BACKWARD, [LONGEST, NEXT_LONGEST, TO_BREAK]].tolist() == [7, 3, 7]
    assert genders[BACKWARD].tolist() == [2, 2, 2]
    assert (sizes[FORWARD, LONGEST], genders[FORWARD, LONGEST]) == (6, 1)


@given(lexicons, words)
def test_counts_are_those_of_the_other_nouns(genders, word):
    asked = [word, *genders]
    counts = kin_of(genders).relatives(spell(GERMAN, asked)).counts
    for row, each in enumerate(asked):
        others = [(noun, gender) for noun, gender in genders.items() if noun != each]
        for size in range(1, len(each) + 1):
            starting = [gender for noun, gender in others if noun.startswith(each[:size])]
            ending = [gender for noun, gender in others if noun.endswith(each[-size:])]
            assert counts[row, FORWARD, size].tolist() == [starting.count(g) for g in range(3)]
            assert counts[row, BACKWARD, size].tolist() == [ending.count(g) for g in range(3)]


@given(lexicons)
def test_a_known_noun_has_the_features_that_it_would_have_if_it_were_unknown(genders):
    noun, *others = genders
    word = spell(GERMAN, [noun])
    known = features_of(kin_of(genders), word)
    unknown = features_of(kin_of({other: genders[other] for other in others}), word)
    for first, second in zip(known, unknown, strict=True):
        np.testing.assert_array_equal(first, second)


def test_a_noun_of_the_same_stem_is_a_cue():
    def cues(gender):
        kin = kin_of({"Lehrer": gender, "Zug": 0})
        return features_of(kin, spell(GERMAN, ["Lehrling"])).cues

    assert (cues(0) != cues(1)).sum() == 1
