"""The checker, kind by kind."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from genus.classroom.texts import read_text
from genus.classroom.texts.findings import corrected, described, findings_of
from genus.classroom.texts.vocabulary import Vocabulary
from genus.lookup.answers import answer
from genus.lookup.describing import objection
from tests.app.lookup.test_in_use import rows, shared_cases


def findings(export, text):
    return findings_of(read_text(export, text))


def mended(export, text):
    return corrected(read_text(export, text))


@pytest.mark.parametrize(
    ("lang", "written", "right", "reason"),
    rows("""
    de | Die Tisch ist neu. | Der Tisch ist neu. | “Tisch” is masculine: der Tisch.
    de | Der Lampe brennt. | Die Lampe brennt. | is feminine
    de | Die Fenster ist offen. | Das Fenster ist offen. | is neuter
    de | Ich bin bei einem alten Tante. | Ich bin bei einer alten Tante. | “bei” takes the dative.
    de | Das ist für meinem Vater. | Das ist für meinen Vater. | “für” takes the accusative.
    de | Sie kauft ein rote Kleid. | Sie kauft ein rotes Kleid. | an adjective then ends in -es
    de | Er hat ein teuer Auto. | Er hat ein teures Auto. | ends in -es
    de | Wir danken die Ärztin. | Wir danken der Ärztin. | “danken” takes the dative.
    de | Sie kauft ein Tisch. | Sie kauft einen Tisch. | accusative
    de | Ich gehe zum Schule. | Ich gehe zur Schule. | “zu” takes the dative.
    de | Er wohnt im Stadt. | Er wohnt in der Stadt. | is feminine
    de | Sie spielt mit die Kinder. | Sie spielt mit den Kindern. | has the form “Kindern”
    de | Wegen das Wetter bleibe ich. | Wegen des Wetters bleibe ich. | takes the genitive
    de | Das ist eine Katzenfutterschrank. | Das ist ein Katzenfutterschrank. | is masculine
    de | Er spielt mit Kinder. | Er spielt mit Kindern. | “Kinder” is plural.
    de | Das Ende des Urlaub war schön. | Das Ende des Urlaubs war schön. | genitive
    de | Ich habe viele Freund. | Ich habe viele Freunde. | is plural
    de | ICH FAHRE MIT DIE BAHN. | ICH FAHRE MIT DER BAHN. | takes the dative
    fr | Le maison est grande. | La maison est grande. | “maison” is feminine: la maison.
    fr | Voici un grand maison blanc. | Voici une grande maison blanche. | is feminine
    fr | Elle a une jupe noir. | Elle a une jupe noire. | adjective must agree
    fr | La soupe est très chaud. | La soupe est très chaude. | adjective must agree
    fr | Elles sont heureux. | Elles sont heureuses. | “elles” is feminine plural.
    fr | Je sors avec mes parent. | Je sors avec mes parents. | plural
    fr | Je visite le tour Eiffel. | Je visite la tour Eiffel. | is feminine
    fr | Il parle de le film. | Il parle du film. | “de” and “le” join as “du”.
    fr | Nous allons au piscine. | Nous allons à la piscine. | is feminine
    fr | Je vais à la marché. | Je vais au marché. | is masculine
    fr | Sa école est loin. | Son école est loin. | Before a vowel sound, “sa” becomes “son”.
    fr | J'aime la eau. | J'aime l'eau. | Before a vowel sound
    fr | J’ai vu cet garçon. | J’ai vu ce garçon. | only before a vowel
    fr | C’est un beau arbre. | C’est un bel arbre. | “beau” becomes “bel”
    sr | Ovo je moja pas. | Ovo je moj pas. | “pas” is masculine: taj pas.
    sr | Живим у велики кући. | Живим у великој кући. | “кућа” is feminine: та кућа.
    sr | Vidim tvoju brata. | Vidim tvog brata. | is masculine
    sr | Kupio je novu telefon. | Kupio je novi telefon. | is masculine
    sr | Imam jedan sestra. | Imam jednu sestru. | accusative
    sr | Pijem čaj bez šećer. | Pijem čaj bez šećera. | “bez” takes the genitive.
    sr | Supa je hladan. | Supa je hladna. | adjective must agree
    """),
)
def test_a_mistake_is_corrected_and_explained(exports, lang, written, right, reason):
    (found,) = findings(exports[lang], written)
    assert mended(exports[lang], written) == right
    assert reason in found["reason"]
    assert findings(exports[lang], right) == []


@pytest.mark.parametrize(
    ("lang", "text"),
    rows("""
    de | Ist das Milch?
    de | Die Frau liebt den Mann.
    de | Wie gefällt dir der Film?
    de | Sie öffnet die Fenster.
    de | Das ist ein Spiel, das Kinder lieben.
    de | Der drei Tonnen schwere Stein bleibt liegen.
    de | Der Film gefällt der Lehrerin.
    de | Er sagt, dass es der Umwelt schadet.
    de | Wegen dem Regen bleiben wir hier.
    de | Ich esse das Joghurt und sie den Joghurt.
    de | Das Blorfung und der Blorfung sind hier.
    de | Wir haben ein paar Fragen und ein bisschen Zeit.
    fr | Il a une veste marron et des yeux bleu clair.
    fr | Mon amie et mon école sont loin.
    fr | Le héros mange le haricot.
    fr | Je viens de le voir.
    fr | Elle rentre du travail fatiguée.
    fr | Une foule de gens sont venus.
    fr | Il boit un verre de lait chaud.
    fr | La ministre et le ministre sont là.
    fr | Il aime le blorfette.
    sr | Imam dva velika psa i pet malih mačaka.
    sr | Naše sudije su dobre.
    sr | Vuče svom snagom.
    sr | Da li je to istina?
    """),
)
def test_what_is_right_or_unsure_is_left_alone(exports, lang, text):
    assert findings(exports[lang], text) == []


def test_the_cases_of_mistakes(exports):
    for case in shared_cases("mistakes.tsv"):
        assert mended(exports[case["lang"]], case["written"]) == case["corrected"], case


def test_the_sheet_s_rule_is_given_or_said_to_be_broken(exports):
    regular, breaker = findings(exports["de"], "Das Zeitung liegt hier. Die Sprung war weit.")
    assert regular["rule"] == "The ending -ung points to feminine."
    assert breaker["rule"] == f"{regular['rule']} Sprung breaks that rule."


def test_only_the_changed_words_are_rewritten(exports):
    text = "😀 Wir sprechen mit <b>die</b>\n  scho\u0308ne Frau."
    assert mended(exports["de"], text) == text.replace("die", "der").replace("o\u0308ne", "önen")
    (line,) = described(read_text(exports["de"], text), findings(exports["de"], text))
    assert line.startswith("1:16: mit <b>die</b> ")


@pytest.mark.parametrize(
    ("lang", "typed", "headword", "right"),
    rows("""
    de | mit einem netten Frau | die Frau | mit einer netten Frau
    de | ein schöne Auto | das Auto | ein schönes Auto
    fr | une eau froid | une eau | une eau froide
    fr | à le parc | le parc | au parc
    fr | le voiture rouge | la voiture rouge | la voiture rouge
    sr | мој кућа | та кућа | моја кућа
    """),
)
def test_the_box_gives_the_same_correction(exports, lang, typed, headword, right):
    found = answer(exports[lang], typed)
    assert (found.headword, found.correction, mended(exports[lang], typed)) == (
        headword,
        right,
        right,
    )
    assert right in objection(found)


def test_a_list_made_from_a_learner_s_text_has_the_right_articles(exports):
    read = read_text(exports["de"], "Die Mädchen ist nett. Das Wohnung ist groß.")
    assert Vocabulary(read).as_list() == "das Mädchen\ndie Wohnung"
    assert [(noun.determiner, {it.plural for it in noun.slots}) for noun in read.nouns] == [
        (None, {False})
    ] * 2


WORDS = {
    "de": "der die das ein einem im mit zwei alte alter Frau Haus Kinder Blorf ist , .",
    "fr": "le la l' un du à de ma beau petite vert eau maison héros est et elle , .",
    "sr": "moj ta u dva veliki lepa grad kuću brata је кућа i , .",
}


@settings(max_examples=300)
@given(st.data(), st.sampled_from(list(WORDS)))
def test_any_text_gets_findings_that_are_in_order_and_change_something(exports, data, lang):
    words = data.draw(st.lists(st.sampled_from(WORDS[lang].split()), min_size=1, max_size=12))
    text = unicodedata.normalize(data.draw(st.sampled_from(["NFC", "NFD"])), " ".join(words))
    found = findings(exports[lang], text)
    edges = [0, *(edge for each in found for edge in (each["start"], each["end"])), len(text)]
    assert edges == sorted(edges)
    assert all(each["suggestion"] != each["text"] and each["reason"] for each in found)
