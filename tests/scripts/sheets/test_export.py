import orjson

from app.exports import Export
from app.languages import Language
from app.lexicon import Entry
from app.sheets import rule_for, sheet_of, sheet_pdf, sizes_of
from scripts.data.tables import lexicon_part
from scripts.export import write_part
from scripts.options import Options
from scripts.sheets.export import train

NEW = Language(
    code="xx",
    name="Madeup",
    articles={"m": "il", "f": "la"},
    determiners={},
    plain_spellings={},
    encodings=(),
    sample_nouns=(),
    comparisons=(),
)


def test_a_new_language_gets_sheets_with_no_list_of_cues_and_no_treebank(tmp_path):
    stems = [first + second for first in "bcdfglm" for second in ("an", "el", "ir", "ol", "ut")]
    entries = [
        *(Entry(f"{stem}{last}", ("m",), 5) for stem in stems for last in "oe"),
        *(Entry(f"{stem}a", ("f",), 5) for stem in stems),
        Entry("mano", ("f",), 90),
        Entry("maria", ("m",), 90, flags=("name",)),
    ]
    entries = list({entry.noun: entry for entry in entries}.values())
    export = write_part(Export(NEW, tmp_path / "xx"), "lexicon", lexicon_part(entries, []), "")
    part = train(export, Options())
    export = write_part(export, "sheets", part, "")
    sheet = sheet_of(export, "page")
    assert sizes_of(export) == ("pocket", "page", "full")
    assert (sheet.words, rule_for(export, "pizza").cue) == ({"mano": "f"}, "-a")
    assert sheet.facts["scores"]["type"]["accuracy"] == 1
    assert sheet.facts["scores"]["written"] is None
    assert orjson.loads(part.files["sheet-page-misses.json"]) == []
    assert sheet_pdf(export).startswith(b"%PDF")
