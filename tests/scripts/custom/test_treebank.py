"""What a treebank gives: nouns with their forms, a grammar and a tagger."""

import pytest
from fastapi.testclient import TestClient

from genus.exports import open_export
from genus.web.server import create_app
from scripts import custom, train
from scripts.options import Options
from tests.custom_languages import dutch_sentences, write

SENTENCES = dutch_sentences()


def noun(form, lemma, gender="", number="Sing", *features, head=0):
    features = (*features, *[f"Gender={gender}"] * bool(gender), f"Number={number}")
    return f"{form} {lemma} NOUN {'|'.join(features)} {head}"


@pytest.fixture
def read(build):
    def entries(*nouns):
        _, found, _ = build([*SENTENCES, *([each] for each in nouns)], "a.conllu")
        return {it.noun: (it.genders, it.plurals, it.forms) for it in found}

    return entries


def test_it_gives_nouns_forms_and_counts(build):
    tokens = [noun("Bilar", "bil", "Com", "Plur"), noun("bil", "bil", "Neut")]
    tokens += [noun("bilarna", "bil", "Com", "Plur", "Definite=Def")] * 2
    sentences = [*SENTENCES, *([it] for it in (*tokens, noun("gubbe", "gubbe", "Masc")))]
    language, entries, said = build(sentences, "a.conllu")
    (it,) = (entry for entry in entries if entry.noun == "bil")
    assert (it.genders, it.plurals, it.forms) == (("c",), ("bilar",), ("bilarna",))
    words = sum("PUNCT" not in word for sentence in sentences for word in sentence)
    assert it.frequency == pytest.approx(1e6 * 3 / words, rel=1e-3)
    assert (language.genders, len(entries), "Left out 2 rows" in said) == (("c", "n"), 312, True)


def test_a_plural_without_a_gender_is_still_the_nouns(read):
    found = read(noun("stad", "stad", "Com"), *[noun("steden", "stad", "", "Plur")] * 3)
    assert found["stad"] == (("c",), ("steden",), ())


def test_a_diminutive_is_a_noun_of_its_own(read):
    found = read(
        *[noun("busje", "bus", "Neut")] * 3,
        noun("bus", "bus", "Com"),
        noun("busjes", "bus", "", "Plur"),
        noun("bussen", "bus", "", "Plur"),
        noun("boompje", "boom", "Neut", "Sing", "Degree=Dim"),
    )
    assert (found["bus"], found["busje"]) == ((("c",), ("bussen",), ()), (("n",), ("busjes",), ()))
    assert (found["boompje"][0], "boom" in found) == (("n",), False)


def test_a_plural_of_another_gender_does_not_give_that_to_its_lemma(read):
    found = read(
        noun("hijo", "hijo", "Com"),
        noun("hijas", "hijo", "Neut", "Plur"),
        noun("primas", "primo", "Neut", "Plur"),
    )
    assert (found["hijo"], "primo" in found) == ((("c",), (), ()), False)


def test_a_construct_or_possessed_form_is_neither_the_plural_nor_another_noun(read):
    found = read(
        noun("batim", "bayit", "Com", "Plur"),
        *[noun("batei", "bayit", "Com", "Plur", "Definite=Cons")] * 2,
        noun("beit", "bayit", "Com", "Sing", "Definite=Cons"),
        noun("batav", "bayit", "Com", "Plur", "Person[psor]=3"),
    )
    assert found["bayit"] == (("c",), ("batim",), ("batei", "beit", "batav"))


def test_a_compounds_joint_is_no_part_of_its_noun(read):
    assert "voetbalveld" in read(noun("voetbalveld", "voetbal_veld", "Neut"))


def test_its_determiners_allow_what_they_are_seen_with(build):
    def phrase(determiner, lemma, features, *nouns):
        return [f"{determiner} {lemma} DET {features} 2", noun(*nouns)]

    sentences = [
        phrase("het", "het", "Definite=Def", "hond", "hond", "Com"),
        *[phrase("elke", "elk", "_", "hond", "hond", "Com")] * 5,
        *[phrase("elk", "elk", "_", "huis", "huis", "Neut")] * 5,
        *[phrase("mijn", "mijn", "_", "hond", "hond", "Com")] * 5,
        *[
            [
                "1-2 vant",
                "van van ADP _ 3",
                "het het DET Definite=Def 3",
                noun("huis", "huis", "Neut"),
            ]
        ],
        *[[noun("kop", "kop", "Com", head=2), noun("huis", "huis", "Neut")]],
    ]
    language, *_ = build([*SENTENCES, *sentences], "a.conllu")
    grammar = language.grammar
    allowed = {
        word: {slot.gender for slot in slots if not slot.plural}
        for word, slots in grammar.determiners.items()
    }
    # One slip does not count, and mijn was never seen to be wrong with anything.
    assert allowed == {
        "de": {"c"}, "het": {"n"}, "vant": {"n"}, "elke": {"c"}, "elk": {"n"}, "mijn": {"c", "n"},
    }  # fmt: skip
    assert (language.articles, language.cases) == ({"c": "de", "n": "het"}, ())
    assert grammar.file.head == "last"


def test_it_learns_elision_and_the_cases_that_determiners_show(build):
    def phrase(determiner, features, name):
        return [f"{determiner} d DET {features} 2", noun(name, name, "Com")]

    seen = [("die", "Nom", "hond"), ("d’", "Nom", "aap"), ("dem", "Dat", "hond")]
    sentences = [phrase(word, f"Case={case}", name) for word, case, name in seen] * 5
    language, *_ = build([*SENTENCES, *sentences], "a.conllu")
    assert language.cases == ("nominative", "dative")
    assert [(it.changes, it.pattern) for it in language.grammar.sounds] == [({"die": "d'"}, "[a]")]
    assert ("c", "nominative", False) not in language.grammar.determiners["dem"]


def test_its_tagger_tells_a_noun_from_a_verb_and_checks_an_article(tmp_path, monkeypatch):
    monkeypatch.setenv("GENUS_JOBS", "1")
    request = custom.Request(write(tmp_path / "a.conllu", SENTENCES), "xd", "Dutchish", tmp_path)
    train.train_file(request, Options(), "")
    open_export(tmp_path / "xd").verify()
    site = TestClient(create_app(tmp_path))

    text = "De fiets valt. Wij fiets. Het blorfum valt. Het fiets valt."
    nouns = site.post("/api/xd/text", json={"text": text}).json()["nouns"]
    assert [(it["start"], it["text"]) for it in nouns] == [
        (3, "fiets"),
        (30, "blorfum"),
        (48, "fiets"),
    ]
    findings = site.post("/api/xd/check", json={"text": text}).json()["findings"]
    assert [(it["start"], it["suggestion"]) for it in findings] == [(44, "De fiets")]
    unknown = "De fiets blorft zibbel wunk grap snuffel klonk drab plof twijn morsel."
    assert site.post("/api/xd/text", json={"text": unknown}).json()["nouns"]
    assert site.get("/api/xd/noun?q=valt").json()["word_class"] == "verb"
