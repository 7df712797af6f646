import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from genus.classroom.files.limits import LIMITS
from genus.classroom.lists import read_list
from genus.refusals import BadInput, TooLarge


def repacked(content, changes):
    """The archive with some members replaced or added."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old:
        members = {name: old.read(name) for name in old.namelist()} | changes
    with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as new:
        for name, member in members.items():
            new.writestr(name, member)
    return result.getvalue()


def sheet_xml(rows):
    return {"xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"}


def test_a_sheet_with_a_title_a_margin_and_typed_cells(exports, workbook):
    content = workbook(Liste={
        "B2": "Unit 3",
        "B4": "Nr", "C4": "Nomen", "D4": "Datum",
        "B5": 1, "C5": "das Haus", "D5": datetime.date(2024, 2, 1),
        "B7": 2.5, "C7": "die Tür",
    })  # fmt: skip
    words = read_list(exports["de"], content)
    assert words.columns == ["Nr", "Nomen", "Datum"]
    assert [row.cells for row in words.rows] == [
        ("1", "das Haus", "2024-02-01"),
        ("2.5", "die Tür"),
    ]
    assert (words.title, words.understood[2]) == ("Unit 3", "a header in row 4")


def test_sheets_are_joined_and_one_without_nouns_is_named(exports, workbook):
    content = workbook(
        About=[["Please learn these by Friday"]],
        Home=[["Nomen", "English"], ["Haus", "house"], ["Tür", "door"]],
        Empty=[],
        Animals=[["English", "Wort"], ["dog", "Hund"]],
    )
    words = read_list(exports["de"], content)
    assert words.columns == ["Nomen", "English", "Sheet"]
    assert [row.cells for row in words.rows] == [
        ("Haus", "house", "Home"),
        ("Tür", "door", "Home"),
        ("Hund", "dog", "Animals"),
    ]
    assert words.doubts == ["“About” was left out: it has no list of German words."]
    assert [row.text for row in read_list(exports["de"], content, column=2).rows] == ["Hund"]


def test_a_csv_opened_into_one_column_is_still_cut_into_cells(exports, workbook):
    content = workbook(List=[["Englisch;Nomen"], ["house;Haus"], ["door;Tür"]])
    assert [row.cells for row in read_list(exports["de"], content).rows] == [
        ("house", "Haus"),
        ("door", "Tür"),
    ]


def test_a_far_cell_is_refused_whatever_the_sheet_declares(exports, workbook):
    rows = '<row><c><v>1</v></c></row><row r="90000"><c r="Z90000"><v>1</v></c></row>'
    with pytest.raises(TooLarge, match="row 90,000 and column 26"):
        read_list(exports["de"], repacked(workbook(List=[["Haus"]]), sheet_xml(rows)))


def test_a_far_cell_that_is_only_formatted_does_not_count(exports, workbook):
    rows = (
        '<row><c r="A1" t="inlineStr"><is><t>Haus</t></is></c></row>'
        '<row r="90000"><c r="Z90000" s="0"/></row>'
    )
    content = repacked(workbook(List=[["Haus"]]), sheet_xml(rows))
    assert [row.text for row in read_list(exports["de"], content).rows] == ["Haus"]


def test_the_unpacked_size_is_limited(exports, workbook):
    plain = workbook(List=[["Haus"]])
    one_long_text = {"xl/sharedStrings.xml": f"<sst><si><t>{'a' * 30_000}</t></si></sst>"}
    one_cell = f'<row><c t="inlineStr"><is><t>{"a" * 1_000_000}</t></is></c></row>'
    for changes, cause in [
        ({"xl/media/blank.bmp": bytes(LIMITS.unpacked_megabytes * 2**20)}, "unpacks to more than"),
        (one_long_text | sheet_xml('<row><c t="s"><v>0</v></c></row>' * 2000), "than 5 MB"),
        (sheet_xml(one_cell), "A cell has more than 32,767 characters"),
    ]:
        with pytest.raises(TooLarge, match=cause):
            read_list(exports["de"], repacked(plain, changes))


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [(-1e15, "yyyy-mm-dd", "-1e+15"), (1e10, "[h]:mm:ss", "10000000000")],
)
def test_a_number_too_large_for_a_date_or_a_duration_stays_a_number(exports, value, style, text):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["das Haus", value])
    book.active["B1"].number_format = style
    book.save(content)
    assert read_list(exports["de"], content.getvalue()).rows[0].cells == ("das Haus", text)


def test_a_workbook_keeps_its_title(exports, workbook):
    rows = [["das Haus", "house"], ["die Tür", "door"]]
    for sheets in [
        {"Wohnen": rows},
        {"Sheet1": [["Wohnen"], *rows]},
        {"Eins": [["Wohnen"], *rows], "Zwei": rows},
        {"Eins": [["Wohnen"], *rows], "Info": [["Please learn these by Friday"]]},
    ]:
        assert read_list(exports["de"], workbook(**sheets)).title == "Wohnen"
    assert read_list(exports["de"], workbook(Tabelle1=rows)).title == ""


def test_other_archives_and_damage_are_named(exports, workbook):
    plain = workbook(List=[["Haus"]])
    for content, cause in [
        (repacked(plain, {"word/document.xml": ""}), "Word document"),
        (repacked(plain, {"content.xml": ""}), "OpenDocument"),
        (repacked(plain, sheet_xml("<row>")), "damaged"),
        (plain[:-200], "damaged"),
        (workbook(List=[]), "empty"),
    ]:
        with pytest.raises(BadInput, match=cause):
            read_list(exports["de"], content)


def test_a_damaged_workbook_gives_its_list_or_a_refusal(exports, workbook):
    plain = workbook(List=[["Haus"], ["Tisch"]])

    @given(st.integers(4, len(plain) - 1), st.binary(min_size=1, max_size=4))
    def check(place, damage):
        try:
            words = read_list(exports["de"], plain[:place] + damage + plain[place + len(damage) :])
        except BadInput:
            return
        assert [row.text for row in words.rows] == ["Haus", "Tisch"]

    check()
