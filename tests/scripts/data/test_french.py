from collections import Counter

import pytest

from app.lexicon import Entry, lexicon_of
from app.lookup.answers import Unreadable, answer_all
from scripts.data.french.formation import sound_of
from scripts.data.french.labels import READ_DOWN_TO
from scripts.data.french.merge import Listing, listings, merge, vote, with_ligatures, with_usage
from scripts.data.french.phrases import phrases
from scripts.data.french.readers import ADJECTIVE, Form
from scripts.data.treebanks import agreement, treebank

AVOCAT = [
    Form("avocat", "avocat", "m", "s", ipa="avoka", frequency=50),
    Form("avocats", "avocat", "m", "p", ipa="avoka", frequency=10),
    Form("avocate", "avocat", "f", "s", ipa="avokat", frequency=4),
    Form("avocates", "avocat", "f", "p", ipa="avokat", frequency=1),
]


@pytest.fixture(scope="module")
def lexicon(exports):
    return lexicon_of(exports["fr"])


def test_a_feminine_is_a_noun_of_its_own_with_its_own_plural_and_count():
    entries = with_usage(merge(listings(AVOCAT), {}, {}, ()), AVOCAT)
    assert entries == [
        Entry("avocat", ("m",), 60, plurals=("avocats",), ipa="avoka"),
        Entry("avocate", ("f",), 5, plurals=("avocates",), ipa="avokat"),
    ]


def test_a_plural_with_no_singular_is_plural_only_unless_it_inflects_a_compound():
    found = listings([
        Form("mœurs", "mœurs", "f", "p"),
        Form("centre-ville", "centre-ville", "m", "s"),
        Form("centres-villes", "centres-villes", "m", "p"),
        Form("urbain", "urbain", "m", "s", ADJECTIVE),
    ])  # fmt: skip
    assert found == {
        "centre-ville": Listing({"m"}, {"centres-villes"}),
        "mœurs": Listing({"f"}, plural_only=True),
    }


@pytest.mark.parametrize(
    ("dicollecte", "lexique", "lefff", "genders"),
    [
        ("f", "", "mf", ("f",)),
        ("mf", "", "mf", ("m", "f")),
        ("mf", "f", "mf", ("f", "m")),
        ("m f", "", "f", ("f",)),
        ("", "f", "m", ("f",)),
        ("", "", "m", ("m",)),
        ("", "", "", ()),
    ],
)
def test_the_vote_on_gender(dicollecte, lexique, lefff, genders):
    assert vote(*(Listing(set(said.split())) for said in (dicollecte, lexique, lefff))) == genders


def test_only_a_true_ligature_is_respelled():
    forms = [Form(word, word, "f", "s") for word in ("soeur", "foetus", "moelle")]
    respelled = with_ligatures(forms, [Form("fœtus", "fœtus", "m", "sp")])
    assert [form.spelling for form in respelled] == ["sœur", "fœtus", "moelle"]


def test_a_phrase_needs_a_noun_for_a_head_and_a_definition():
    nouns = {
        "salle": Entry("salle", ("f",), 90, plurals=("salles",)),
        "bain": Entry("bain", ("m",), 60),
        "pièce": Entry("pièce", ("f",), 99),
        "tour": Entry("tour", ("m", "f"), 99, kind="homographs", plurals=("tours",)),
    }
    glosses = {
        "salle de bains": "Pièce où l'on se lave.",
        "salle en bains": "Très propre.",
        "tour de bains": "Pièce ronde.",
    }
    assert list(phrases(nouns, {}, {"bains": 20}, glosses)) == [
        Entry("salle de bains", ("f",), plurals=("salles de bains",), forms=("salle de bain",))
    ]


def test_a_suffix_has_the_sounds_of_the_noun_itself():
    assert sound_of("aison", "kɔ̃paʁEzɔ̃") == "Ezɔ̃"
    assert sound_of("ement", "ʁalimɑ̃") == "mɑ̃"
    assert sound_of("er", "lidœʁ") == ""


@pytest.mark.parametrize(
    ("noun", "genders", "kind", "plural"),
    [
        ("maison", "f", "", "maisons"),
        ("avocate", "f", "", "avocates"),
        ("cheval", "m", "", "chevaux"),
        ("œil", "m", "", "yeux"),
        ("sœur", "f", "", "sœurs"),
        ("moelle", "f", "", "moelles"),
        ("litre", "m", "", "litres"),
        ("part", "f", "", "parts"),
        ("livre", "mf", "homographs", "livres"),
        ("page", "fm", "homographs", "pages"),
        ("élève", "mf", "either", "élèves"),
        ("après-midi", "mf", "variants", "après-midi"),
        ("arc-en-ciel", "m", "", "arcs-en-ciel"),
        ("pomme de terre", "f", "", "pommes de terre"),
        ("petit déjeuner", "m", "", "petits déjeuners"),
    ],
)
def test_real_nouns(lexicon, noun, genders, kind, plural):
    entry = lexicon.get(noun)
    assert ("".join(entry.genders), entry.kind, entry.plurals[0]) == (genders, kind, plural)


@pytest.mark.parametrize(
    ("flag", "having", "lacking"),
    [
        ("aspirate", "hache héros haut-parleur onze ouistiti", "horloge héroïne humeur oiseau"),
        ("plural-only", "gens mœurs vacances ténèbres", "fois souris cheveu"),
        ("obscene", "merde salope nègre", "concours culture salopette"),
        ("abbreviation", "kg ONU", "or"),
    ],
)
def test_flags(lexicon, flag, having, lacking):
    nouns = f"{having} {lacking}".split()
    assert [noun for noun in nouns if flag in lexicon.get(noun).flags] == having.split()


def test_sounds_and_suffixes(lexicon):
    entry = lexicon.get("saturation")
    assert (entry.ipa, entry.suffix, entry.suffix_ipa) == ("satyʁasjɔ̃", "ation", "asjɔ̃")
    assert lexicon.get("maison").suffix == ""
    assert all(e.noun.endswith(e.suffix) and e.ipa.endswith(e.suffix_ipa) for e in lexicon)


def test_the_split_holds_transcribed_nouns_of_one_gender(lexicon):
    split = [entry for entry in lexicon if entry.split]
    sizes = Counter(entry.split for entry in split)
    assert sizes["test"] == 4500
    assert sizes["train"] == pytest.approx(4 * sizes["validation"], abs=4)
    assert all(entry.ipa and len(entry.genders) == 1 for entry in split)


def test_common_nouns_of_two_genders_say_why(lexicon):
    common = [e for e in lexicon if len(e.genders) > 1 and e.frequency >= READ_DOWN_TO]
    assert [entry.noun for entry in common if not entry.kind] == []
    assert sum(e.kind == "homographs" and len(e.senses) == 2 for e in common) >= 60


def test_the_first_gender_agrees_with_written_text(exports):
    nouns = treebank("fr")
    if nouns is None:
        pytest.skip("GENUS_DATA has no treebank-fr.tsv")
    answers = answer_all(exports["fr"], [noun.lemma for noun in nouns])
    genders = {it.query: it.genders[0] for it in answers if not isinstance(it, Unreadable)}
    result = agreement(nouns, lambda lemma: genders.get(lemma, ""))
    print(result)
    assert result["accuracy"] >= 0.975
