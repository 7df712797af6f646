import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from genus.exports import open_exports
from genus.lexicon import lexicon_of
from genus.lookup.answers import Answer, Unreadable, answer, answer_all
from genus.lookup.headwords import query_of
from genus.lookup.suggestions import completions, likely_meant
from genus.refusals import BadInput
from tests.site_map import CODES

LISTED = {
    "fr": {
        "VOITURE": "la voiture",
        "Aube": "une aube",
        "Suède": "la Suède",
        "une main": "la main",
        "l'arme": "une arme",
        "la vis": "la vis",
        "l’hôtel": "un hôtel",
        "haricot": "le haricot",
        "yaourt": "le yaourt",
        "oeuf": "un œuf",
        "coeur": "le cœur",
        "poete": "le poète",
        "fenètre": "la fenêtre",
        "garcon": "le garçon",
        "journaux": "le journal",
        "les yeux": "un œil",
        "porte monnaie": "le porte-monnaie",
        "pommes de terre": "la pomme de terre",
        "actrice": "une actrice",
        "livre": "le/la livre",
        "ténèbres": "les ténèbres",
    },
    "de": {
        "MÄDCHEN": "das Mädchen",
        "maedchen": "das Mädchen",
        "Schlussel": "der Schlüssel",
        "Strasse": "die Straße",
        "Kuß": "der Kuss",
        "die Bücher": "das Buch",
        "Baeume": "der Baum",
        "des Kindes": "das Kind",
        "Zeugen": "der Zeuge",
        "Schiffe": "das Schiff",
        "Abenteuer": "das Abenteuer",
        "See": "der/die See",
        "Butter": "die Butter",
        "Eltern": "die Eltern",
    },
    "sr": {
        "КУЋА": "та кућа",
        "kuca": "ta kuća",
        "cekic": "taj čekić",
        "medja": "ta međa",
        "selima": "to selo",
        "инјекција": "та инјекција",
        "rijeka": "ta rijeka",
        "sudija": "taj sudija",
    },
}


@pytest.mark.parametrize(
    ("lang", "typed", "headword"),
    [(lang, *case) for lang, cases in LISTED.items() for case in cases.items()],
)
def test_a_listed_noun_as_people_type_it(exports, lang, typed, headword):
    found = answer(exports[lang], typed)
    assert (found.headword, found.source) == (headword, "dictionary")


def test_the_exact_spelling_wins_and_the_others_are_offered(exports):
    found = answer(exports["fr"], "marche")
    assert (found.noun, found.reading.respelled) == ("marche", False)
    assert "marché" in {other.entry.noun for other in found.rivals}
    assert answer(exports["de"], "Masse").noun == "Masse"


def test_an_added_accent_makes_another_word(exports):
    assert answer(exports["fr"], "fenêtré").noun != "fenêtre"


@pytest.mark.parametrize(
    ("lang", "typed", "conflict"),
    [
        ("de", "die Tisch", True),
        ("de", "der Haus", True),
        ("fr", "le main", True),
        ("de", "die Tische", False),
        ("de", "die Fenster", False),
        ("de", "das See", True),
        ("fr", "le table", True),
        ("fr", "l'eau", False),
        ("fr", "le blorfette", False),
    ],
)
def test_a_wrong_article_is_noticed_unless_the_answer_is_a_guess(exports, lang, typed, conflict):
    assert answer(exports[lang], typed).article_conflict is conflict


@pytest.mark.parametrize(
    ("lang", "typed", "headword", "head"),
    [
        ("de", "hamsterfutterdose", "die Hamsterfutterdose", "Dose"),
        ("de", "Pinguinhäuser", "das Pinguinhaus", "Haus"),
        ("de", "Pinguintuer", "die Pinguintür", "Tür"),
        ("de", "XLR-Kabel", "das XLR-Kabel", "Kabel"),
        ("fr", "boîte à musique ancienne", "la boîte à musique ancienne", "boîte"),
        ("fr", "voiture rouge", "la voiture rouge", "voiture"),
        ("fr", "verres de limonade", "le verre de limonade", "verre"),
    ],
)
def test_an_unlisted_compound_takes_its_heads_gender(exports, lang, typed, headword, head):
    found = answer(exports[lang], typed)
    assert (found.headword, found.source, found.reading.head.noun) == (headword, "compound", head)
    assert "".join(found.reading.parts) == found.noun


def test_an_invented_word_is_a_guess(exports):
    found = answer(exports["fr"], "les blorfisations")
    assert (found.noun, found.source, found.genders) == ("blorfisation", "guess", ("f",))
    assert sum(found.guess.values()) == pytest.approx(1, abs=0.01)


def test_a_verb_and_its_object_are_not_headed_by_the_verb(exports):
    found = answer(exports["fr"], "porte trottinette")
    assert (found.source, found.genders) == ("derived", ("m",))


@pytest.mark.parametrize(
    ("lang", "typed", "cause"),
    [("de", "sehr gut gemacht", "several words"), ("fr", "r2d2", "digits"), ("fr", "a:b", "“:”")],
)
def test_what_cannot_be_read_as_one_noun(exports, lang, typed, cause):
    with pytest.raises(BadInput, match=cause):
        answer(exports[lang], typed)


def test_an_unknown_noun_gets_its_forms_by_analogy(exports):
    assert answer(exports["de"], "Blorfung").analogy.plurals == ("Blorfungen",)
    assert answer(exports["sr"], "blorfica").analogy.paradigm[4] == "blorficom"
    assert answer(exports["de"], "Hunger").analogy is None


def test_a_typo_is_offered_its_noun(exports):
    assert likely_meant(exports["fr"], "voitrue")[0].noun == "voiture"
    assert likely_meant(exports["de"], "Schmeterling")[0].noun == "Schmetterling"
    assert likely_meant(exports["de"], "Qwxzvb") == []


def test_completions_are_common_and_fit_for_a_classroom(exports):
    assert completions(exports["fr"], "fene")[0].noun == "fenêtre"
    assert "Arschloch" not in [entry.noun for entry in completions(exports["de"], "arsch", 50)]
    assert answer(exports["de"], "Arschloch").genders == ("n",)


@settings(max_examples=300)
@given(st.sampled_from(CODES), st.integers(0, 10**6))
def test_a_link_opens_the_entry_that_it_shows(exports, lang, number):
    lexicon = lexicon_of(exports[lang])
    entry = lexicon[number * 7919 % len(lexicon)]
    found = answer(exports[lang], query_of(lexicon.language, entry))
    assert (found.entry, found.article_conflict) == (entry, False)


def test_a_released_export_still_answers(released):
    export = open_exports(released)["de"]
    assert answer(export, "See").headword == "der/die See"
    assert answer(export, "die See").meaning == "sea"
    assert not answer(export, "des Autos").article_conflict
    assert answer(export, "das Tisch").article_conflict


@given(
    st.sampled_from(CODES),
    st.lists(st.text() | st.text("aesnrlßİœ -'*/·(2²,"), max_size=5),
)
def test_any_text_gets_an_answer_or_a_reason(exports, lang, texts):
    results = answer_all(exports[lang], texts)
    assert [result.query for result in results] == texts
    for result in results:
        assert result.error if isinstance(result, Unreadable) else isinstance(result, Answer)
