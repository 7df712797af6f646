"""The shipped Serbian lexicon, which this package builds."""

import pytest

from genus.lexicon import lexicon_of
from genus.lookup.answers import answer_all
from genus.studies.serbian.declension.inputs import CELL_BY_KEY
from scripts.data.serbian import sample
from scripts.data.serbian.lexicon import LABELS
from scripts.data.serbian.yat import ekavian_spellings
from scripts.data.tables import held_out
from scripts.data.treebanks import agreement, treebank


@pytest.fixture(scope="module")
def entries(exports):
    return {entry.noun: entry for entry in reversed(list(lexicon_of(exports["sr"])))}


@pytest.mark.parametrize(
    "forms",
    [
        # The paper's Table 1.
        "medved medveda medvedu medveda medvedom medvedu medvede "
        "medvedi medveda medvedima medvede medvedima medvedima medvedi",
        "krava krave kravi kravu kravom kravi kravo "
        "krave krava kravama krave kravama kravama krave",
        "selo sela selu selo selom selu selo sela sela selima sela selima selima sela",
        # Tables 2 and 3. The paper misprints sudijom as sudjom.
        "sudija sudije sudiji sudiju sudijom sudiji",
        "domaćica domaćice domaćici domaćicu domaćicom domaćici",
        "rast rasta rastu rast rastom rastu",
        "strast strasti strasti strast strašću/strasti strasti",
        # Its text.
        "savetnik savetnika savetniku savetnika savetnikom savetniku savetniče savetnici",
        "biljka biljke biljci",
        "mast masti masti mast mašću/masti",
        "krompir krompira krompiru krompir",
        # Faults of the sources.
        "otac oca ocu oca ocem ocu oče",
        "oko oka oku oko okom oku oko oči očiju",
        "dijete djeteta djetetu dijete djetetom djetetu dijete",
    ],
)
def test_paradigms(entries, forms):
    expected = tuple(forms.split())
    assert entries[expected[0]].paradigm[: len(expected)] == expected


@pytest.mark.parametrize(
    ("nouns", "genders"),
    [
        ("deda arhitekta ekonomista sto radio đavo spisak bata braca dekica domaći", "m"),
        ("radost so kćer zvijer planeta kafica tepsija rođaka minuta Tara", "f"),
        ("doba vrata mlijeko bure", "n"),
        ("veče", "nf"),
        ("bol ubica", "mf"),
    ],
)
def test_genders(entries, nouns, genders):
    assert {"".join(entries[noun].genders) for noun in nouns.split()} == {genders}


@pytest.mark.parametrize(
    ("cell", "pairs"),
    [
        ("nom.pl", "evro:evri auto:auti soko:sokolovi đavo:đavoli sako:sakoi mejl:mejlovi"),
        ("nom.pl", "laptop:laptopovi selfi:selfiji influenser:influenseri Nemac:Nemci"),
        ("gen.pl", "sveska:svezaka daska:dasaka bajka:bajki Nemac:Nemaca Bugarin:Bugara"),
        ("voc.sg", "tata:tata mama:mama deda:deda/dedo Ana:Ana Milica:Milice Petar:Petre"),
        ("dat.sg", "Nemačka:Nemačkoj Luka:Luki Amerika:Americi Čačak:Čačku Marko:Marku"),
        ("dat.sg", "ćerka:ćerki/ćerci daska:dasci/daski banka:banci majka:majci ruka:ruci"),
        ("ins.sg", "miš:mišem/mišom muzej:muzejom/muzejem nož:nožem grad:gradom"),
        ("nom.pl", "ranac:rančevi/ranci put:putevi/putovi"),
    ],
)
def test_cells(entries, cell, pairs):
    expected = dict(pair.split(":") for pair in pairs.split())
    assert {noun: entries[noun].paradigm[CELL_BY_KEY[cell].index] for noun in expected} == expected


def test_eyes_and_ears_are_feminine_plurals(entries):
    for singular, plural in (("oko", "oči"), ("uvo", "uši")):
        assert (entries[singular].gender, entries[singular].plurals) == ("n", (plural,))
        assert (entries[plural].gender, entries[plural].plural_only) == ("f", True)


def test_homographs_have_their_own_forms(exports):
    found = [(it.meaning, it.plurals) for it in lexicon_of(exports["sr"]).homographs("pas")]
    assert found == [("dog", ("psi",)), ("belt, waist", ("pasovi",))]


def test_names_have_a_gender_and_teach_nothing(entries):
    genders = {"Kina": "f", "Marko": "m", "Nikola": "m", "Sarajevo": "n", "Meri": "f"}
    assert {name: entries[name].gender for name in genders} == genders
    assert all("name" in entries[name].flags and not entries[name].split for name in genders)


@pytest.mark.parametrize(
    ("form", "word_class", "lemma", "tag"),
    [
        ("spavati", "verb", "spavati", "infinitive"),
        ("obelodanio", "verb", "obelodaniti", ""),
        ("dobar", "adjective", "dobar", "base"),
        ("srpskoj", "adjective", "srpski", ""),
        ("gde", "other", "gde", "adverb"),
        ("njih", "other", "njih", "pronoun"),
        ("Petrović", "name", "Petrović", ""),
    ],
)
def test_other_words(exports, form, word_class, lemma, tag):
    found = lexicon_of(exports["sr"]).words.candidates(form)
    assert (form, word_class, lemma, tag) in [word[:4] for word in found]


def test_the_commonest_nouns_have_meanings(entries):
    nouns = [entry for entry in entries.values() if "name" not in entry.flags]
    commonest = sorted(nouns, key=lambda entry: -entry.frequency)[:5000]
    assert sum(bool(entry.meaning) for entry in commonest) >= 0.98 * 5000


def test_the_test_nouns_stay_the_test(entries):
    tested = {noun for noun, it in entries.items() if it.split == "test"}
    misspelt = {"podrska", "raspa"}
    assert tested == held_out(LABELS.parent) - misspelt


def test_every_entry_is_whole(entries):
    for entry in entries.values():
        assert len(entry.paradigm) == 14
        assert entry.noun == entry.paradigm[7 if entry.plural_only else 0]
        assert not entry.kind or len(entry.genders) > 1, entry.noun


def test_no_noun_is_learnt_in_one_spelling_and_tested_in_the_other(entries):
    twins = [entry for entry in entries.values() if "ijekavian" in entry.flags]
    assert len(twins) > 1400
    for twin in twins:
        assert not twin.split
        assert any({it, it.title()} & entries.keys() for it in ekavian_spellings(twin.noun))


def test_counts_are_of_serbian_noun_uses(entries):
    assert max(entries.values(), key=lambda entry: entry.frequency).noun == "godina"
    assert entries["voda"].frequency > 10 * entries["vod"].frequency
    assert entries["hiljada"].frequency > entries["tisuća"].frequency == 0


def test_a_verb_that_nobody_uses_takes_no_count_from_a_noun(exports, entries):
    words = lexicon_of(exports["sr"]).words
    for noun in ("prase", "tele", "štene", "kakao", "pire"):
        assert entries[noun].frequency > 1
        assert all(word.frequency < 0.1 for word in words.candidates(noun) if word.form == noun)


def test_nouns_lead_over_rare_verb_forms(exports):
    typed = {"kući": "kuća", "mače": "mače", "čika": "čika", "prase": "prase", "zurka": "žurka"}
    assert [a.noun for a in answer_all(exports["sr"], list(typed))] == list(typed.values())


def test_no_entry_is_another_without_its_accents(entries):
    assert entries.keys().isdisjoint({"zurka", "podrska", "vestica", "stap"})


def test_insults_stay_out_of_the_classroom(entries):
    assert [
        noun for noun in ("kurva", "šiptar", "jebivjetar", "gđa") if entries[noun].classroom
    ] == []


def test_declension_patterns(entries):
    nouns = "krava biljka mast sudija rat ime savetnik".split()
    assert [sample.pattern(entries[noun]) for noun in nouns] == [
        "unchanged stem", "changing stem", "feminine in a consonant", "masculine in -a",
        "long plural", "lengthened stem", "changing stem",
    ]  # fmt: skip


def test_it_agrees_with_the_treebank(entries):
    if (nouns := treebank("sr")) is None:
        pytest.skip("GENUS_DATA has no treebank-sr.tsv")
    found = agreement(nouns, lambda noun: entries[noun].gender if noun in entries else "")
    print(found)
    assert found["accuracy"] >= 0.99
