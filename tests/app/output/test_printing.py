import io
import json
import tempfile
from unicodedata import category

import pypdf
import pytest
import typst

from genus.output import printing
from genus.output.printing import HANDOUTS, printable, unprintable
from genus.output.typesetter import bundled_fonts
from genus.refusals import BadInput

PLAIN = '#import "style.typ": *\n#show: handout\n#data.text'


@pytest.fixture
def printed(tmp_path, monkeypatch):
    (tmp_path / "style.typ").write_bytes((HANDOUTS / "style.typ").read_bytes())
    (tmp_path / "plain.typ").write_text(PLAIN)
    monkeypatch.setattr(printing, "HANDOUTS", tmp_path)

    def text_of(text):
        pdf = printing.render_pdf("plain.typ", {"text": text})
        return " ".join(pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text().split())

    return text_of


def test_only_what_no_font_has_is_unprintable():
    assert unprintable("œuf, Straße, ђак, λόγος, ʒɔ̃, किताब, كتاب, סֵפֶר\t→ “so”\n") == ""
    assert unprintable("Buch 书本书 🙂") == "书本🙂"
    assert printable("Buch 书本 book") == "Buch […] book"


def test_whatever_is_called_printable_has_a_glyph():
    """PDF/A refuses a character that no font has. Marks need a letter, so are left out."""
    every = (chr(code) for code in range(0x21, 0x10000))
    text = "\n".join(
        each for each in every if category(each)[0] in "LNPS" and not unprintable(each)
    )

    def compiled(text):
        inputs = {"data": json.dumps({"text": text}), "genders": "[]", "note": "", "paper": "a4"}
        source = PLAIN + "#set document(date: datetime.today())"
        options = {"font_paths": bundled_fonts(HANDOUTS), "pdf_standards": "a-2b"}
        return typst.compile(source.encode(), root=HANDOUTS, sys_inputs=inputs, **options)

    assert compiled(text).startswith(b"%PDF")
    with pytest.raises(typst.TypstError, match="could not be displayed"):
        compiled("书")


def test_a_script_that_the_fonts_lack_gets_a_note(printed):
    assert printed("Buch") == "Buch"
    assert printed("Buch 书 หนังสือ").startswith(
        "Buch […] […] […] stands for text in Chinese and Thai script, which the fonts"
    )


def test_printing_needs_no_folder_to_write_in(printed, monkeypatch, tmp_path):
    nowhere = tmp_path / "nowhere"
    monkeypatch.setattr(tempfile, "tempdir", str(nowhere))
    for name in ("TMPDIR", "HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(nowhere))
    assert printed("Buch") == "Buch"
    assert not nowhere.exists()


@pytest.mark.parametrize("program", ["raise MemoryError", "import os; os.kill(os.getpid(), 9)"])
def test_a_failure_of_the_typesetter_is_a_sentence(printed, monkeypatch, tmp_path, capfd, program):
    (failing := tmp_path / "failing.py").write_text(program)
    monkeypatch.setattr(printing, "_TYPESETTER", failing)
    with pytest.raises(BadInput, match="could not be typeset"):
        printed("Buch")
    assert capfd.readouterr().err == ""
