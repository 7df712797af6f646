"""Language as people bring it, kind by kind."""

import csv
import os
import unicodedata
from pathlib import Path

import pytest

from genus.lookup.answers import answer, answer_all
from genus.lookup.describing import objection


def rows(table):
    return [tuple(map(str.strip, line.split("|"))) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("lang", "typed", "headword", "inflection"),
    rows("""
    de | der Frau | die Frau | dative or genitive singular
    de | des Kinos | das Kino | genitive singular
    de | einem Polizisten | der Polizist | dative singular
    de | den Kindern | das Kind | dative plural
    de | unserer Häuser | das Haus | genitive plural
    de | mit der Tante | die Tante | dative singular
    de | in alten Tagen | der Tag | dative plural
    de | fuer die Schule | die Schule | accusative singular
    de | ins Kino | das Kino | accusative singular
    de | ein sehr alter Mann | der Mann |
    de | die Berliner Luft | die Luft |
    de | ein paar Äpfel | der Apfel | plural
    de | 3 Äpfel | der Apfel | plural
    de | DAS KLEINE HAUS | das Haus |
    de | in die Türkei | die Türkei | accusative singular
    fr | mon amie | une amie |
    fr | tous les matins | le matin | plural
    fr | une très belle voiture | la voiture |
    fr | un vieux livre | le livre |
    fr | chez le boulanger | le boulanger |
    fr | de l’eau | une eau |
    fr | de données | la donnée | plural
    fr | voitures rouges | la voiture | plural
    fr | le son de la cloche | le son de la cloche |
    fr | la foret | la forêt |
    sr | sa mojom sestrom | ta sestra | instrumental singular
    sr | u velikom gradu | taj grad | locative singular
    sr | te sudije | taj sudija | plural
    sr | ova dva sela | to selo | genitive singular
    sr | нова књига | та књига |
    de | die Pin | die PIN |
    de | PIN | die PIN |
    de | der Latte macchiato | der Latte |
    de | der Kaffee to go | der Kaffee |
    de | der Chai Latte | der Chai |
    de | der 32jährige | der 32-Jährige |
    fr | les SUV | le SUV | plural
    fr | frites | la frite | plural
    fr | trente et un jours | le jour | plural
    fr | la haute mer | la haute mer |
    fr | la proviseur | la proviseur |
    fr | ce héros | le héros |
    fr | ma vieille amie | une amie |
    sr | moja sudija | ta sudija |
    sr | tu sudiju | ta sudija | accusative singular
    sr | pare | ta para | plural, or genitive singular
    sr | dijete | to dijete |
    sr | zaposleni | taj zaposleni |
    sr | na mom mobilnom | taj mobilni | locative singular
    sr | ta plava | ta plava |
    sr | Novi Sad | Novi Sad |
    sr | u Crnoj Gori | Crna Gora | locative singular
    sr | u Južnoj Americi | Južna Amerika | locative singular
    sr | PDV-a | taj PDV | genitive singular
    sr | СМС-ом | тај СМС | instrumental singular
    sr | леда | тај лед | genitive singular
    sr | onlajn kupovina | ta kupovina |
    de | die Kamme | der Kamm | plural
    de | die Maße | das Maß | plural
    de | um ein Uhr | die Uhr | accusative singular
    de | ein Dutzend Eier | das Dutzend |
    de | nen Apfel | der Apfel | accusative singular
    de | im Wesentlichen | das Wesentliche | dative singular
    de | der Stuhl, ¨-e | der Stuhl |
    de | Birne, die | die Birne |
    fr | fenêtre (f.) | la fenêtre |
    fr | une drôle de voiture | la voiture |
    fr | un super concert | le concert |
    fr | l’Espagne | l’Espagne |
    fr | en chine | la Chine |
    fr | le champagne | le champagne |
    fr | le hasard | le hasard |
    sr | sedam godina | ta godina | genitive plural
    sr | 22 dana | taj dan | genitive singular
    sr | 12 dana | taj dan | genitive plural
    sr | na dva mesta | to mesto | genitive singular
    sr | ovo troje ljudi | taj čovek | genitive plural
    sr | sto grama | taj gram | genitive plural
    sr | malo pile | to pile |
    sr | ta kola | ta kola |
    sr | crnog luka | taj luk | genitive singular
    sr | u kolima | ta kola | locative plural
    """),
)
def test_a_correct_phrase_raises_no_alarm(exports, lang, typed, headword, inflection):
    found = answer(exports[lang], typed)
    assert (found.headword, found.inflection, objection(found)) == (headword, inflection, "")


@pytest.mark.parametrize(
    ("lang", "typed", "said"),
    rows("""
    de | das Hundes | “das” does not go with Hundes
    de | meine Vater | it is der Vater
    de | beim Ärztin | it is die Ärztin
    de | das alte Mann | it is der Mann
    de | die Pinguinschrank | it is der Pinguinschrank
    de | mit die Frau | “mit” takes the dative
    de | die Riese | der Riese
    de | das Tag | rare. The usual noun is der Tag
    fr | mon maison | it is la maison
    fr | le tables | it is les tables
    fr | cette petit chien | it is le chien
    fr | le voiture rouge | it is la voiture rouge
    fr | ma amie | mon amie
    fr | ce homme | cet homme
    sr | moj kuća | it is ta kuća
    sr | moja tata | it is taj tata
    sr | dva knjige | “dva” does not go with knjige
    de | das Regen | rare. The usual noun is der Regen
    de | der Bild | it is das Bild
    de | ein Tasse Kaffee | it is die Tasse
    fr | la école | l’école
    fr | la wifi | informal. The usual noun is le wifi
    fr | la rouge | The usual noun is le rouge
    fr | un chiens | it is les chiens
    sr | ti braća | it is ta braća
    de | die Fluß | it is der Fluss
    fr | le Hollande | it is la Hollande
    """),
)
def test_what_is_amiss_is_pointed_out(exports, lang, typed, said):
    assert said in objection(answer(exports[lang], typed))


@pytest.mark.parametrize(
    ("lang", "typed", "noun", "genders"),
    rows("""
    de | das Mieten | Mieten | n
    de | das Braten | Braten | n
    de | beim Staubwischen | Staubwischen | n
    de | Kuchenbacken | Kuchenbacken | n
    de | die Wartende | Wartende | f
    de | ein Frierender | Frierende | m
    de | Radfahrende | Radfahrende | mf
    de | das Unbegreifliche | Unbegreifliche | n
    de | Gebimmel | Gebimmel | n
    de | Herumgerenne | Herumgerenne | n
    de | Drohnenpilotinnen | Drohnenpilotin | f
    de | Ärzt:innen | Ärzt*in | mf
    de | SchülerIn | Schüler*in | mf
    de | der/die Schüler/-in | Schüler*in | mf
    de | 5G-Netz | 5G-Netz | n
    de | lkw | * | m
    fr | la procureur | procureur | f
    fr | recycleuse | recycleuse | f
    fr | la vérif | vérif | f
    fr | mini-piscines | mini-piscine | f
    fr | lance-tomate | lance-tomate | m
    fr | un·e ami·e | ami·e | mf
    fr | acteur/trice | acteur·trice | mf
    fr | client(e)s | client·e | mf
    fr | tou·te·s les lycéen-ne-s | lycéen·ne | mf
    sr | učenik/ca | učenik/ca | mf
    """),
)
def test_a_productive_noun(exports, lang, typed, noun, genders):
    found = answer(exports[lang], typed)
    assert noun in ("*", found.noun)
    assert genders == "".join(found.cited)
    assert not objection(found)
    assert found.source != "guess"


def test_an_abbreviation_calls_no_article_wrong_but_says_what_is_listed(exports):
    found = answer(exports["de"], "das BVG")
    assert not found.article_conflict
    assert "listed is die BVG" in objection(found)


def test_an_informal_gender_is_shown_beside_the_standard_one(exports):
    found = answer(exports["fr"], "un date")
    assert [each.entry.meaning for each in (found.reading, *found.rivals)][:2] == [
        "date",
        "romantic date",
    ]
    assert not found.article_conflict


@pytest.mark.parametrize(
    ("lang", "typed", "noun", "gender"),
    rows("""
    de | das iBook | iBook | n
    de | die Ibu | Ibu | f
    de | das Blorfung | Blorfung | n
    de | Blorflings | Blorflings | *
    de | in New York | New York | *
    fr | New York | New York | *
    fr | une Tesla | Tesla | f
    fr | la Game Boy | Game Boy | f
    fr | la game boy | game boy | f
    fr | la 5G | 5G | f
    sr | moj profa | profa | m
    """),
)
def test_a_guess_keeps_the_whole_name_and_goes_by_its_determiner(
    exports, lang, typed, noun, gender
):
    found = answer(exports[lang], typed)
    assert (found.source, found.noun, objection(found)) == ("guess", noun, "")
    assert found.genders == (gender.replace("*", found.guessed),)
    assert found.follows_determiner == (gender not in ("*", found.guessed))


@pytest.mark.parametrize(("lang", "typed"), [("sr", "PDV"), ("sr", "JMBG"), ("de", "iBook")])
def test_no_forms_are_guessed_for_inner_capitals(exports, lang, typed):
    found = answer(exports[lang], typed)
    assert (found.analogy, found.plurals) == (None, ())


def test_a_last_part_of_two_senses_gives_both(exports):
    for word, genders in (("Pinguinschild", "mn"), ("Pinguinleiter", "fm")):
        found = answer(exports["de"], word)
        assert sorted(each.entry.gender for each in found.candidates) == list(genders)
        assert len(found.cited) == 1
    assert not answer(exports["de"], "die Pinguinleiter").article_conflict
    assert answer(exports["de"], "Pinguinsteuer").candidates == ()


@pytest.mark.parametrize(
    ("first_parts", "genders"),
    [
        ("Lehrer Piloten Ärztinnen Beamten Quartals Influencer", ["n", "m"]),
        ("Mikroplastik Kakao Taurin", ["m", "n"]),
    ],
)
def test_pay_follows_a_person_or_a_period_and_content_the_rest(exports, first_parts, genders):
    for front in first_parts.split():
        found = answer(exports["de"], f"{front}gehalt")
        assert [each.entry.gender for each in found.candidates] == genders, front


def test_das_before_an_infinitive_is_never_wrong(exports):
    verbs = """Lesen Reisen Laufen Kochen Spielen Rauchen Baden Fliegen Teilen Zelten Angeln Fragen
        Zahlen Wählen Pflanzen Sorgen Bitten Wagen Laden Husten Bremsen Wünschen Träumen Planen"""
    common = [f"das {verb}" for verb in verbs.split()]
    assert [it.query for it in answer_all(exports["de"], common) if it.article_conflict] == []


def test_a_rule_is_named_and_a_clipping_calls_no_article_wrong(exports):
    made = answer(exports["de"], "das Kuchenbacken").reading.derivation
    assert "infinitive backen" in made.explanation()
    assert not answer(exports["de"], "Kuchenbacken").rivals
    found = answer(exports["fr"], "le réorga")
    assert (found.source, found.genders, found.article_conflict) == ("derived", ("f",), False)
    assert found.reading.derivation.base == "réorganisation"


@pytest.mark.parametrize(
    ("lang", "typed", "word_class"),
    rows("""
    de | versuchst | verb
    de | Schreibt | verb
    de | putzen | verb
    de | Freundlich | adjective
    de | leider | other
    de | schwimmen | verb
    de | sich freuen | verb
    de | am schönsten | adjective
    fr | elle danse | verb
    fr | il le porte | verb
    fr | s’appeler | verb
    fr | j’aime | verb
    fr | c’est-à-dire | other
    fr | mangeons | verb
    fr | à manger | verb
    fr | souvent | other
    fr | mais | other
    sr | pevati | verb
    sr | ona radi | verb
    fr | la bas | other
    sr | zašto | other
    """),
)
def test_a_word_that_is_no_noun_has_no_gender(exports, lang, typed, word_class):
    found = answer(exports[lang], typed)
    assert (found.word_class, found.genders) == (word_class, ())


@pytest.mark.parametrize("typed", ["son", "été", "pas", "pouvoir", "or"])
def test_an_everyday_noun_is_never_hidden_by_a_commoner_word(exports, typed):
    assert answer(exports["fr"], typed).genders[0] == "m"


@pytest.mark.parametrize(
    ("lang", "typed", "nouns"),
    rows("""
    fr | foret | foret forêt
    fr | cote | cote côte côté
    sr | vece | veče veće
    de | Band | Band
    """),
)
def test_real_doubt_gives_candidates(exports, lang, typed, nouns):
    candidates = answer(exports[lang], typed).candidates
    assert len(candidates) > 1
    assert {each.entry.noun for each in candidates} >= set(nouns.split())
    assert max(candidates, key=lambda each: each.entry.frequency).entry.meaning


@pytest.mark.parametrize(
    ("lang", "typed"), [("de", "der Band"), ("de", "Tag"), ("fr", "la livre"), ("fr", "forêt")]
)
def test_no_doubt_gives_none(exports, lang, typed):
    assert answer(exports[lang], typed).candidates == ()


@pytest.mark.parametrize("noun", ["Streichung", "Kühlschiff", "Kinderfrage"])
def test_a_listed_plural_is_not_cut_into_another_noun(exports, noun):
    assert answer(exports["de"], answer(exports["de"], noun).plurals[0]).noun == noun


@pytest.mark.parametrize("noun", ["Würde", "Leiden", "Lesen", "Laufen"])
def test_a_german_capital_tells_a_noun_from_its_verb(exports, noun):
    assert answer(exports["de"], noun).noun == noun
    assert answer(exports["de"], noun.lower()).word_class == "verb"


def test_each_homograph_has_its_own_forms(exports):
    plurals = [answer(exports["de"], f"{it} Band").plurals[0] for it in ("das", "der", "die")]
    assert plurals == ["Bänder", "Bände", "Bands"]
    assert answer(exports["de"], "Bänke").entry.plurals == ("Bänke",)
    assert answer(exports["de"], "Pinguinsteuer").plurals == ("Pinguinsteuern",)


def shared_cases(name):
    path = Path(os.environ.get("GENUS_DATA", "")).parent / "cases" / name
    if not path.is_file():
        pytest.skip("needs the cases beside GENUS_DATA")
    return csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")


@pytest.mark.parametrize("name", ["in-use.tsv", "forms.tsv"])
def test_the_cases_of_language_in_use(exports, name):
    for case in shared_cases(name):
        found = answer(exports[case["lang"]], case["typed"])
        assert case["noun"] in ("*", found.noun), case
        assert (*found.genders, "-")[0] in case["gender"].split("/"), case
        assert case["conflict"] in ("*", "yes" if found.article_conflict else "no"), case
        assert case["plural"] in ("*", *found.plurals[:1]), case


def test_the_cases_of_typing(exports):
    for case in shared_cases("typed.tsv"):
        found, genders = answer(exports[case["lang"]], case["typed"]), case["genders"].split("+")
        assert found.noun == unicodedata.normalize("NFC", case["noun"]), case
        assert case["source"] in ("*", found.source), case
        assert found.plural_only or set(found.genders[: len(genders)]) == set(genders), case


@pytest.mark.parametrize(
    ("lang", "typed", "meaning", "plurals"),
    rows("""
    de | Hantel | dumbbell | Hanteln
    de | Blinker | indicator | Blinker
    de | Butter | butter |
    de | Anna | |
    sr | objava | post | objave
    fr | des baskets | trainer | baskets
    fr | SUV | SUV | SUV
    fr | France | France |
    fr | le foret | drill | forets
    fr | borne | charging point | bornes
    """),
)
def test_the_usual_meaning_and_only_plurals_in_use(exports, lang, typed, meaning, plurals):
    found = answer(exports[lang], typed)
    assert meaning in found.meaning
    assert found.plurals == tuple(plurals.split())
