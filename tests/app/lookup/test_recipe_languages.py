"""What Spanish, Italian, Russian and Swedish need of a grammar file, kind by kind."""

import pytest

from genus.classroom.lists import annotate, read_list
from genus.classroom.texts import read_text
from genus.classroom.texts.findings import corrected, findings_of
from genus.classroom.texts.gap_fill import article_gaps, gender_gaps
from genus.lexicon import lexicon_of
from genus.lookup.answers import answer
from genus.lookup.describing import listing, objection
from genus.sheets import DEFAULT_SIZE
from scripts.data.recipes import RECIPES
from tests.app.lookup.test_in_use import rows


@pytest.mark.parametrize(
    ("lang", "typed", "headword", "gender"),
    rows("""
    es | un libro | el libro | m
    es | el agua | el agua | f
    es | un aguila | el águila | f
    ru | горячее кофе | мой кофе | m
    es | el area | el área | f
    es | las aguas | el agua | f
    es | del águila blanca | el águila blanca | f
    es | la hache | la hache | f
    es | CANCION | la canción | f
    es | un buen problema | el problema | m
    es | la juez | la juez | f
    it | lo zaino | lo zaino | m
    it | gli studenti | lo studente | m
    it | l’acqua | un’acqua | f
    it | un' amica | un’amica | f
    it | dell'albero | un albero | m
    it | le uova | un uovo | m
    it | citta | la città | f
    it | caffé | il caffè | m
    ru | книгами | моя книга | f
    ru | елка | моя ёлка | f
    ru | мое окно | моё окно | n
    ru | это книга | моя книга | f
    ru | доро́га | моя дорога | f
    ru | с моим папой | мой папа | m
    ru | в лесу | мой лес | m
    ru | людей | мой человек | m
    ru | две книги | моя книга | f
    sv | huset | ett hus | n
    sv | de stora bilarna | en bil | c
    sv | flickans | en flicka | c
    sv | männen | en man | c
    sv | kattmatsskåpet | ett kattmatsskåp | n
    sv | familjeliv | ett familjeliv | n
    sv | apple | ett äpple | n
    """),
)
def test_a_right_phrase_gets_its_noun_and_no_remark(exports, lang, typed, headword, gender):
    found = answer(exports[lang], typed)
    assert (found.headword, found.genders[0], objection(found)) == (headword, gender, "")
    assert found.source != "guess"


def test_a_feminine_with_the_masculine_s_article_says_why(exports):
    assert "stressed a, “la” becomes “el”" in listing(answer(exports["es"], "agua"))
    assert listing(answer(exports["es"], "casa")) == ""


def test_a_plural_of_another_gender_is_said_to_be_so(exports):
    assert listing(answer(exports["it"], "braccio")) == "Its plural braccia is feminine."


def test_a_case_that_only_the_verb_could_choose_is_not_suggested(exports):
    (finding,) = findings_of(read_text(exports["ru"], "Я иду в новая школа."))
    assert finding["suggestion"] is None
    assert finding["reason"].endswith("“в” takes the accusative or prepositional.")


@pytest.mark.parametrize(("lang", "noun", "cue"), [("es", "libro", "-o"), ("ru", "книга", "-а")])
def test_the_ending_that_every_course_teaches_is_a_cue(exports, lang, noun, cue):
    assert answer(exports[lang], noun).rule.cue.startswith(cue)


@pytest.mark.parametrize(
    ("lang", "written", "right", "reason"),
    rows("""
    es | La problema es grave. | El problema es grave. | is masculine
    es | Bebo la agua. | Bebo el agua. | stressed a
    es | Este agua está fría. | Esta agua está fría. | is feminine
    es | Bebo el agua frío. | Bebo el agua fría. | must agree
    es | Voy a el mercado. | Voy al mercado. | join as “al”
    es | Es un bueno libro. | Es un buen libro. | “bueno” becomes “buen”
    it | Ho perso il zaino. | Ho perso lo zaino. | s + consonant, z
    it | Esco con i amici. | Esco con gli amici. | Before a vowel
    it | Parlo di il libro. | Parlo del libro. | join as “del”
    it | Vado nel stazione. | Vado nella stazione. | is feminine
    it | Ho comprato i uova. | Ho comprato le uova. | feminine plural
    ru | Это мой книга. | Это моя книга. | is feminine
    ru | Я живу в большой доме. | Я живу в большом доме. | prepositional
    ru | Я иду к моя сестре. | Я иду к моей сестре. | “к” takes the dative.
    ru | Она купила новая столы. | Она купила новые столы. | is plural
    sv | Jag har en hus. | Jag har ett hus. | is neuter
    sv | Hon har ett stor hus. | Hon har ett stort hus. | ends in -t
    sv | Jag älskar min ny lägenhet. | Jag älskar min nya lägenhet. | ends in -a
    sv | Jag har två liten barn. | Jag har två små barn. | neuter plural
    sv | Maten är gott. | Maten är god. | must agree
    sv | Den vatten är kall. | Det vattnet är kallt. | has the form “vattnet”
    sv | Jag ser min bilen. | Jag ser min bil. | has the form “bil”
    """),
)
def test_a_mistake_is_corrected_and_explained(exports, lang, written, right, reason):
    read = read_text(exports[lang], written)
    assert corrected(read) == right
    assert reason in findings_of(read)[0]["reason"]
    assert findings_of(read_text(exports[lang], right)) == []


@pytest.mark.parametrize(
    ("lang", "text"),
    rows("""
    es | La veo en el aula pequeña con una gran amiga.
    es | Formó el dúo Leda y María.
    es | Tiene treinta y un años y un reloj de plata nuevo.
    it | Marco torna a casa stanco.
    sv | Glass är gott, och rökning är förbjudet.
    sv | Vi köpte de nya tv:arna.
    it | È una delle nazioni più potenti.
    it | Lo scrive in La vita della mente.
    it | Lo zio ha un' amica e due braccia lunghe.
    ru | Все время я читаю две новые книги и пять старых журналов.
    ru | Они изучают родной и русский языки.
    sv | Annas nya bil står vid det här gamla huset.
    """),
)
def test_right_sentences_raise_no_alarm(exports, lang, text):
    assert findings_of(read_text(exports[lang], text)) == []


@pytest.mark.parametrize(
    ("lang", "text", "answers"),
    rows("""
    es | Hoy bebo el agua de la fuente. | el la
    it | Oggi prendo lo zaino e la bicicletta. | lo la
    sv | Jag har ett hus och en bil. | ett en
    ru | Дедушка купил соль и молоко. | masculine feminine neuter
    """),
)
def test_a_gap_fill_s_key(exports, lang, text, answers):
    read = read_text(exports[lang], text)
    assert [gap.answer for gap in article_gaps(read) or gender_gaps(read)] == answers.split()


@pytest.mark.parametrize(
    ("lang", "content", "expected"),
    [
        ("es", "Español;Inglés\nel agua;water\nel mano;hand", [("el", False), ("la", True)]),
        ("it", "parola,genere\nzaino,s.m.\nnotte,s.m.", [("lo", False), ("la", True)]),
        ("it", "le braccia - arms\ni bracci - wings", [("le", False), ("i", False)]),
        ("ru", "Слово\tРод\nдверь\tж. р.\nдень\tж. р.", [("моя", False), ("мой", True)]),
        ("sv", "Svenska;Engelska\nett hus;house\nett bil;car", [("ett", False), ("en", True)]),
    ],
)
def test_a_list_is_read_in_its_own_language_s_words(exports, lang, content, expected):
    export = exports[lang]
    found = annotate(export, read_list(export, content.encode()), DEFAULT_SIZE).rows
    assert [(row.article, row.wrong) for row in found] == expected


@pytest.mark.parametrize("lang", RECIPES)
def test_the_commonest_nouns_have_a_meaning(exports, lang):
    commonest = sorted(lexicon_of(exports[lang]), key=lambda entry: -entry.frequency)[:2000]
    assert [entry.noun for entry in commonest if not entry.meaning] == []
