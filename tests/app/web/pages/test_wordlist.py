import re
import tempfile

import pytest

from genus.classroom.files.limits import MAX_BYTES
from tests.site_map import CODES


def parcel_of(response):
    return re.search(r'name="parcel" value="([^"]+)"', response.text)[1]


def nouns_on(response):
    return re.findall(r"</span> ([^<>]+)</a>", response.text)


@pytest.mark.parametrize("lang", CODES)
def test_the_example_is_answered_in_full(client, exports, lang):
    example = re.search(r'name="text" value="([^"]+)"', client.get(f"/{lang}/list").text)[1]
    response = client.post(f"/{lang}/list", data={"text": example})
    assert len(nouns_on(response)) == len(exports[lang].language.sample_nouns)


def test_a_long_list_is_paged_by_posting_it_again(client):
    upload = ("list.csv", "Tür;door\n".encode("cp1252") * 150 + b"Schwung;swing")
    first = client.post("/de/list", files={"file": upload})
    assert nouns_on(first) == ["Schwung"] + ["Tür"] * 99
    again = {"parcel": parcel_of(first)}
    assert nouns_on(client.post("/de/list?page=2", data=again)) == ["Tür"] * 51
    assert nouns_on(client.post("/de/list?view=breakers", data=again)) == ["Schwung"]


@pytest.mark.parametrize(
    ("kind", "start"), [("csv", b"\xef\xbb\xbfposition;"), ("pdf", b"%PDF"), ("apkg", b"PK")]
)
def test_downloads(client, kind, start):
    parcel = parcel_of(client.post("/fr/list", files={"file": ("a.txt", b"maison\nlivre")}))
    response = client.post(f"/fr/list.{kind}", data={"parcel": parcel, "delimiter": "semicolon"})
    assert response.content.startswith(start)
    assert response.headers["content-disposition"].endswith(f'"genus-fr-list.{kind}"')


@pytest.mark.parametrize(("locale", "chosen"), [("en-GB", "comma"), ("de-AT,en", "semicolon")])
def test_the_separator_is_the_one_that_the_users_excel_expects(client, locale, chosen):
    response = client.post("/de/list", data={"text": "Haus"}, headers={"Accept-Language": locale})
    assert f'<option value="{chosen}" selected>' in response.text


def test_her_text_and_her_changes_stay_in_every_view(client):
    text = "der Schwung\n" + f"die Tür ({'door ' * 40})\n" * 120
    page = client.post("/de/list", data={"text": text}).text
    row = re.search(r'name="(row-[^"]+)"', page)[1]
    page = client.post("/de/list?page=2", data={"text": text, row: "out"}).text
    assert f"\n{text}</textarea>" in page and row not in page
    form = {"text": text, "changes": re.search(r'name="changes" value="([^"]+)"', page)[1]}
    assert "Schwung" not in client.post("/de/list.csv", data=form).text
    assert nouns_on(client.post("/de/list?view=aside", data=form)) == ["Schwung"]


def test_a_guess_can_be_given_another_gender(client):
    form = {"text": "Entgoogelung"}
    row = re.search(r'name="(row-[^"]+)"', client.post("/de/list", data=form).text)[1]
    page = client.post("/de/list", data=form | {row: "0.0"}).text
    assert ">der</span> Entgoogelung" in page and ">A guess</span>" in page


def test_the_encoding_of_an_upload_can_be_changed(client):
    first = client.post("/de/list", files={"file": ("a.csv", "Haus;дом".encode("cp1251"))})
    form = {"parcel": parcel_of(first), "encoding": "Windows-1251"}
    assert "дом" in client.post("/de/list", data=form).text


def test_a_large_upload_and_a_deck_need_no_temporary_folder(client, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/no/such/folder")
    upload = ("a.csv", f"das Haus;{'house ' * 5000}\n".encode() * 40)
    assert client.post("/de/list.apkg", files={"file": upload}).content.startswith(b"PK")


def test_prose_is_sent_to_the_text_reader(client):
    text = "Es war einmal ein Kind, das wohnte in einem alten Haus am Wald."
    pasted = client.post("/de/list", data={"text": text}, files={"file": ("", b"")})
    assert (pasted.status_code, pasted.url.path) == (200, "/de/text") and "Wald" in pasted.text
    uploaded = client.post("/de/list", files={"file": ("a.txt", text.encode())}).text
    assert 'formaction="/de/text"' in uploaded and f"{text}</textarea>" in uploaded


def test_markup_stays_text(client):
    text = (
        "My <i>list</i> 1\n\nNomen;<u>Englisch</u>\nHaus;<script>x</script>\n</textarea>;a\nTür;b"
    )
    page = client.post("/de/list", data={"text": text}).text
    assert "&lt;script&gt;x" in page
    assert not re.search("<script>x|<i>|<u>", page) and page.count("</textarea>") == 1


@pytest.mark.parametrize(
    ("path", "form", "status", "cause"),
    [
        ("/de/list", {"data": {"text": " "}}, 422, "The list is empty"),
        ("/de/list", {"files": {"file": ("a.pdf", b"%PDF-1.4")}}, 422, "This is a PDF"),
        ("/de/list", {"files": {"file": ("a.txt", b"a" * (MAX_BYTES + 1))}}, 413, "5 MB"),
        ("/de/list", {"data": {"parcel": "xyz"}}, 422, "did not arrive whole"),
        ("/de/list", {"data": {"text": "Haus", "column": "B"}}, 422, "whole number"),
        ("/de/list?view=x", {"data": {"text": "Haus"}}, 422, "must be one of"),
        ("/de/list.pdf", {"data": {"text": "Haus\n" * 501}}, 413, "up to 500 nouns"),
        ("/de/list.doc", {"data": {"text": "Haus"}}, 404, "downloads as"),
        ("/xx/list", {"data": {"text": "Haus"}}, 404, "The languages are"),
    ],
)
def test_refusals_name_their_cause(client, path, form, status, cause):
    response = client.post(path, **form)
    assert response.status_code == status
    assert cause in response.text
