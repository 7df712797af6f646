import pytest

from app.lexicon import Entry, lexicon_of
from app.lookup.answers import Answer, answer_all
from scripts.data.german.flags import flagged
from scripts.data.german.frequency import Usage, with_frequencies
from scripts.data.german.post import CORPUS_WORDS, post_table
from scripts.data.treebanks import agreement, treebank


def row(lemma, gender="", plural="", pos="Substantiv", **more):
    cells = {"lemma": lemma, "pos": pos, "genus": gender, "nominativ plural": plural}
    cells["nominativ singular"] = lemma if gender else ""
    return {k.replace("_", " "): cell for k, cell in (cells | more).items() if cell}


@pytest.fixture(scope="module")
def lexicon(exports):
    return lexicon_of(exports["de"])


def test_tables_of_one_spelling_become_one_entry():
    adjectival = "Substantiv,adjektivische Deklination"
    entries = entries_of(
        [
            row("Tor", "n", "Tore"),
            row("Tor", "m", "Toren"),
            row("Keks", "m", genus_2="n"),
            row("Leute", plural="Leute"),
            row("Kranker", "m", pos=adjectival, nominativ_singular_schwach="Kranke"),
            row("Beamter", "m", pos=adjectival, nominativ_singular_schwach="Beamte"),
            row("Ulm", pos="Substantiv,Toponym"),
            row("Lech", pos="Substantiv,Toponym"),
        ],
        {"Ulm": "Stadt an der Donau", "Lech": "Fluss bei der Stadt Augsburg"},
    )
    assert {noun: (e.genders, e.kind, e.flags) for noun, e in entries.items()} == {
        "Tor": (("n", "m"), "homographs", ()),
        "Keks": (("m", "n"), "variants", ()),
        "Leute": ((), "", ("plural-only",)),
        "Kranke": (("m", "f"), "either", ()),
        "Beamte": (("m",), "", ()),
        "Ulm": (("n",), "", ("name",)),
    }
    assert entries["Tor"].plurals == ("Tore", "Toren")


def test_the_second_source_only_fills_gaps():
    first = entries_of([row("Frage", "f", "Fragen"), row("Fluss", "m")], {})
    others = [("Frage", "m"), ("Fragen", "n"), ("Müdere", "n"), ("Stapler", "m"), ("Fluß", "m")]
    both = merged(first, entries_of([row(*each) for each in others], {}), {"Fragen"})
    kept = without_old_spellings(both, {})
    assert {e.noun: e.gender for e in kept} == {"Frage": "f", "Fluss": "m", "Stapler": "m"}


def test_only_uses_as_a_noun_are_counted():
    counts = {"haus": 100, "häuser": 20, "aber": 500, "wissen": 300, "häusern": 5, "bob": 75}
    usage = Usage(counts, {"Wissen": 0.1, "wissen": 0.9}, {"wissen"}, {"wissen"})
    entries = [
        Entry("Haus", ("n",), plurals=("Häuser",), forms=("Häusern",)),
        Entry("Häuser", ("m",), flags=("overshadowed",)),
        Entry("Aber", ("n",)),
        Entry("Wissen", ("n",)),
        Entry("Bob", ("m",), flags=("uncounted",)),
    ]
    house, *others = with_frequencies(entries, usage)
    assert house.frequency == pytest.approx(125_000)
    assert [entry.frequency for entry in others] == [0, 0, 0, 0]
    assert others[-1].flags == ()


def test_the_posts_filters():
    table = [
        *(row("Haus", "n", "Häuser"), row("Tag", "m"), row("Tag", "n"), row("Leben", "n")),
        *(row("Hallo", "n"), row("Ulm", "n", pos="Substantiv,Toponym"), row("Zaun", "m")),
        *(row("Bank", "f", "Banken"), row("Banke", "f", "Banken")),
    ]
    counts = dict.fromkeys(["haus", "häuser", "tag", "leben", "hallo", "ulm", "banken"], 1000)
    counts |= {"zaun": 13, "und": CORPUS_WORDS - 7013}
    made = post_table(table, counts, {"Leben": 0.7, "leben": 0.3, "Haus": 0.9, "haus": 0.1})
    assert made == {"nouns": [["Haus", "n", 1900, 2]], "excluded": ["Hallo"]}


@pytest.mark.parametrize(
    ("noun", "unfit"),
    [("Arschloch", True), ("Haarschnitt", False), ("Marsch", False), ("Sextett", False)],
)
def test_obscenities_are_not_found_inside_harmless_words(noun, unfit):
    assert flagged(Entry(noun, ("n",)), "").classroom is not unfit


@pytest.mark.parametrize(
    ("noun", "genders", "kind"),
    [
        ("Wagen", "m", ""),
        ("Fortbildung", "f", ""),
        ("Eisenbahnkursbuch", "n", ""),
        ("Beamte", "m", ""),
        ("Luft", "f", ""),
        ("Eltern", "", ""),
        ("Tag", "mn", "homographs"),
        ("Steuer", "fn", "homographs"),
        ("Butter", "fm", "variants"),
        ("Freiwillige", "mf", "either"),
    ],
)
def test_shipped_genders(lexicon, noun, genders, kind):
    entry = lexicon.get(noun)
    assert ("".join(entry.genders), entry.kind) == (genders, kind)


def test_shipped_suffixes(lexicon):
    expected = {"Zeitung": "ung", "Sprung": "", "Brötchen": "chen", "Kuchen": "", "Mutter": ""}
    assert {noun: lexicon.get(noun).suffix for noun in expected} == expected


def test_shipped_frequencies_and_senses(lexicon):
    entries = sorted(lexicon, key=lambda entry: -entry.frequency)
    commonest = {entry.noun for entry in entries[:1000]}
    assert commonest >= {"Tag", "Mensch", "Leben", "Name", "Wagen"}
    assert commonest.isdisjoint({"Ich", "Wenn", "Hallo", "Henry", "Bob", "Untertitel", "Namen"})
    assert sum(e.kind == "homographs" and len(e.senses) > 1 for e in entries) >= 60


def test_rare_entries_hide_no_common_noun(exports):
    typed = {"Namen": "Name", "Schiffe": "Schiff", "Strasse": "Straße", "Lehrerinnen": "Lehrerin"}
    assert [a.noun for a in answer_all(exports["de"], list(typed))] == list(typed.values())


def test_agreement_with_written_text(exports):
    nouns = treebank("de")
    if nouns is None:
        pytest.skip("treebank-de.tsv is not in GENUS_DATA")
    answers = answer_all(exports["de"], [noun.lemma for noun in nouns])
    first = {a.query: a.genders[0] for a in answers if isinstance(a, Answer) and a.genders}
    result = agreement(nouns, first.get)
    print(result)
    assert result["accuracy"] >= 0.95
