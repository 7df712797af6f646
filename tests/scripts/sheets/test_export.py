"""Sheets for languages that are only a list of nouns."""

import io
import random
from dataclasses import replace
from itertools import product

import pypdf
import pytest

from genus.exports import Export
from genus.languages import Gender, Language
from genus.languages.genders import COLOURS, MARKERS
from genus.lexicon import Entry, lexicon_of
from genus.refusals import BadInput
from genus.sheets import rule_for, sheet_of, sizes_of
from genus.sheets.catalogue import misses_of
from genus.sheets.handout import sheet_pdf
from scripts.data.tables import lexicon_part
from scripts.export import write_part
from scripts.options import Options
from scripts.sheets.export import SIZES, STOPS, train, trials
from scripts.sheets.table import noun_table


def stems(letters, count):
    return random.Random(1).sample(list(map("".join, product(letters, repeat=4))), count)


def trained(folder, entries, articles=None):
    codes = dict.fromkeys(entry.gender for entry in entries)
    genders = tuple(
        Gender(code, f"class {code}", (articles or {}).get(code, ""), COLOURS[n], MARKERS[n % 7])
        for n, code in enumerate(codes)
    )
    samples = (entries[0].noun,)
    language = Language(
        code="xx", name="Madeup", inventory=genders, sample_nouns=samples, comparisons=()
    )
    export = write_part(Export(language, folder / "xx"), "lexicon", lexicon_part(entries), "")
    return write_part(export, "sheets", train(export, Options()), "")


def printed(export):
    (page,) = pypdf.PdfReader(io.BytesIO(sheet_pdf(export))).pages
    return " ".join(page.extract_text().split())


def test_endings_are_found_and_the_common_exception_is_memorised(tmp_path):
    entries = [
        *(Entry(f"{stem}{last}", ("m",), 5) for stem in stems("bdil", 100) for last in "oe"),
        *(Entry(f"{stem}a", ("f",), 5) for stem in stems("bdil", 100)),
        Entry("mano", ("f",), 90),
        Entry("maria", ("m",), 90, flags=("name",)),
    ]
    export = trained(tmp_path, entries, {"m": "il", "f": "la"})
    sheet = sheet_of(export)
    assert sizes_of(export) == ("pocket", "page", "full")
    assert (sheet.words, rule_for(export, "pizza").cue) == ({"mano": "f"}, "-a")
    scores = sheet.facts.scores
    assert (scores.type.accuracy, scores.written) == (300 / 301, None)
    # Of the 18 uses that mano has for each of another noun's, one meets the cues alone.
    assert scores.usage.accuracy == pytest.approx(317 / 318)
    assert misses_of(export) == []
    assert "Il or la?" in printed(export)


def test_ten_prefix_classes_without_frequencies_or_articles(tmp_path):
    prefixes = {str(n + 1): start for n, start in enumerate("mu ba mo mi li ma ki vi n zi".split())}
    entries = [
        Entry(p + stem, (code,)) for code, p in prefixes.items() for stem in stems("rste", 30)
    ]
    export = trained(tmp_path, [*entries, Entry("kiboko", ("10",))])
    assert {code: rule_for(export, f"{p}tatu").gender for code, p in prefixes.items()} == {
        code: code for code in prefixes
    }
    text = printed(export)
    assert "kiboko" in text and "class 10" in text
    assert " use" not in text and "common" not in text.lower()


@pytest.mark.parametrize(
    ("letters", "last", "label"), [("कमलर", "ी", "-◌ी"), ("بتدر", "ة", "\u2067-ة\u2069")]
)
def test_a_mark_gets_a_seat_and_a_right_to_left_ending_keeps_its_hyphen(
    tmp_path, letters, last, label
):
    entries = [Entry(stem, ("m",)) for stem in stems(letters, 200)]
    export = trained(tmp_path, entries + [Entry(s + last, ("f",)) for s in stems(letters, 100)])
    assert rule_for(export, letters + last).cue == label
    assert "[…]" not in printed(export)


def test_where_form_tells_nothing_there_is_no_cue_and_no_font_gets_a_sentence(tmp_path):
    export = trained(tmp_path, [Entry(chr(0x4E00 + n), ("ab"[n % 3 > 0],)) for n in range(300)])
    assert sheet_of(export).cue_count == 0
    with pytest.raises(BadInput, match="No bundled font has the Chinese script"):
        sheet_pdf(export)


@pytest.mark.parametrize("lang", ["de", "fr", "sr"])
def test_a_larger_budget_scores_higher_under_blended_frequencies(exports, lang):
    """Half of the uses come from a made-up corpus, whose favourite nouns are others."""
    lexicon, chance = lexicon_of(exports[lang]), random.Random(2)
    table = noun_table(lexicon, lexicon_sample(lexicon))
    other = [entry.frequency * chance.lognormvariate(0, 1.5) for entry in table.entries]
    blended = table.weights + [each / sum(other) for each in other]
    entries = [replace(e, frequency=f) for e, f in zip(table.entries, blended, strict=True)]
    table = replace(table, entries=sorted(entries, key=lambda entry: -entry.frequency))
    budgets = {"7": STOPS[1], "pocket": SIZES["pocket"], "page": SIZES["page"]}
    small, pocket, page = (trial.usage for _, trial in trials(table, budgets))
    # Each mends a fifth of the errors of the one before, while there are any to speak of.
    assert small < pocket <= page and 1 - page <= max(0.8 * (1 - pocket), 0.005)


def lexicon_sample(lexicon):
    rows = (lexicon[row] for row in range(0, len(lexicon), max(1, len(lexicon) // 8000)))
    return [entry for entry in rows if entry.frequency]
