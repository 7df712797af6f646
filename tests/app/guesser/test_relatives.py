import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from genus.guesser.features import cues_of, shares_of
from genus.guesser.relatives import BACKWARD, CUTS, EXTENDS, FOREIGN, FORWARD, IS, WIDTH, Alphabet
from scripts.guesser.known import alphabet_of, known_words

ALPHABET = Alphabet("ab")
# Few letters, so that words share endings and contain one another.
words = st.text("ab-", min_size=1, max_size=7) | st.text("ab", min_size=WIDTH - 1, max_size=40)
lexicons = st.dictionaries(words, st.integers(0, 2), min_size=2, max_size=25)


def known(genders):
    # No word under test is among the first three in the alphabet, which lack neighbours.
    words = [*map(ALPHABET.spell, genders), *[b"\1"] * 3]
    return known_words(words, np.int8([*genders.values(), 3, 3, 3]), 3)


def test_case_and_foreign_accents_are_dropped_but_the_languages_own_are_kept():
    spell = alphabet_of(["Käfer", "acht"]).spell
    assert spell("cafe") == spell("CAFÉ") != spell("cäfe")
    assert spell("猫\0?") == bytes([FOREIGN] * 3)


def test_any_script_has_codes_of_its_own():
    nouns = ["кошка", "стол", "किताब", "שֻׁלְחָן", "".join(map(chr, range(0x4E00, 0x5000)))]
    for noun in nouns:
        codes = alphabet_of([noun]).spell(noun)
        assert FOREIGN not in codes
        assert len(set(codes)) == min(len(set(noun)), 124)


@given(lexicons, words)
def test_counts_are_those_of_a_plain_search(genders, word):
    (counts,) = known(genders).relatives([ALPHABET.spell(word)]).counts

    def count(matches):
        return [sum(g == each and matches(n) for n, g in genders.items()) for each in range(5)]

    for cut in range(1, min(len(word), CUTS) + 1):
        left, right = word[:-cut], word[-cut:]
        assert counts[cut, BACKWARD, EXTENDS].tolist() == count(lambda n, r=right: n.endswith(r))
        assert counts[cut, BACKWARD, IS].tolist() == count(right.__eq__)
        if 0 < len(left) < WIDTH:
            assert counts[cut, FORWARD, EXTENDS].tolist() == count(
                lambda n, s=left: n.startswith(s)
            )
            assert counts[cut, FORWARD, IS].tolist() == count(left.__eq__)


@given(lexicons)
def test_a_known_noun_has_the_features_that_it_would_have_if_unknown(genders):
    (word, gender), *others = genders.items()
    spelled = [ALPHABET.spell(word)]
    left_out = known(genders).relatives(spelled, np.int8([gender]))
    absent = known(dict(others)).relatives(spelled)
    assert cues_of(left_out).tolist() == cues_of(absent).tolist()
    assert shares_of(left_out).tolist() == shares_of(absent).tolist()
