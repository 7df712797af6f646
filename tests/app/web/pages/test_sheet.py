import re

import msgspec
import pytest

from genus.lexicon import lexicon_of
from genus.sheets import rule_for, sheet_of, sizes_of
from genus.sheets.facts import SheetReply
from scripts.sheets.inventory import inventory_of
from tests.site_map import CODES


def by_the_json(sheet, noun):
    """`how_to_apply`, followed without any of the project's code."""
    word, words = noun.lower(), {w.lower(): gender for w, gender in sheet["words"].items()}
    if word in words:
        return words[word]
    for cue in sheet["cues"]:
        if cue["kind"] == "compound":
            if word in cue["listed"]:
                return sheet["words"][cue["listed"][word]]
            for dropped in range(len(word)):
                if dropped >= cue["shortest_first_part"] and word[dropped:] in cue["any_of"]:
                    return words[word[dropped:]]
                if word[dropped:] in cue["look_alikes"]:
                    break
        elif {
            "ending": lambda any_of: word.endswith(tuple(any_of)),
            "beginning": lambda any_of: word.startswith(tuple(any_of)),
            "shape": lambda any_of: any(re.search(pattern, word) for pattern in any_of),
            "class": lambda any_of: word in any_of,
        }[cue["kind"]](cue["any_of"]):
            return cue["gender"]
    return sheet["default"]


@pytest.mark.parametrize("lang", CODES)
def test_a_program_gets_the_sites_answers_from_the_json(client, exports, lang):
    lexicon = lexicon_of(exports[lang])
    entries = (lexicon[row] for row in range(0, len(lexicon), len(lexicon) // 500))
    suits = inventory_of(exports[lang].language).suits
    nouns = [entry.noun for entry in entries if entry.classroom and suits(entry)]
    for size in sizes_of(exports[lang]):
        sheet = client.get(f"/api/{lang}/sheet", params={"size": size}).json()
        tried = [*nouns, *sheet["words"], "Spiegelei"]
        assert [by_the_json(sheet, noun) for noun in tried] == [
            rule_for(exports[lang], noun, size).gender for noun in tried
        ]


def test_the_default_size_is_page_and_lists_its_words_and_classes(client, exports):
    sheet, html = sheet_of(exports["de"], "page"), client.get("/de/sheet").text
    assert all(f"&nbsp;{word}" in html for word in sheet.words)
    assert f"{sheet.facts.scores.usage.accuracy:.1%}" in html
    assert "Tochter, " in html and "model-labelled" in html


@pytest.mark.parametrize(
    ("url", "verdict"),
    [
        ("/de/sheet?size=post&q=Zeitung", "The ending -ung points to feminine. <strong>Right"),
        ("/de/sheet?size=post&q=Sprung", "<strong>An exception"),
        ("/de/sheet?q=Häuser", "Memorise this spelling as neuter."),
        ("/de/sheet?size=post&q=Butter", "leaves masculine. <strong>An exception"),
        ("/de/sheet?size=post&q=Radio", "leaves masculine. <strong>An exception"),
        ("/de/sheet?size=post&q=Virus", "leaves masculine. <strong>An exception"),
        ("/de/sheet?q=See", 'class="candidates"'),
        ("/fr/sheet?q=mangeons", "is not a noun"),
        ("/sr/sheet?q=radost&script=cyrillic", "The ending -ост points to feminine."),
        ("/de/sheet?q=Blorfung", "so this is unchecked"),
        ("/sr/sheet?q=радост", "The ending -ост points to feminine."),
    ],
)
def test_a_typed_noun_gets_a_verdict(client, url, verdict):
    assert verdict in " ".join(client.get(url).text.split())


@pytest.mark.parametrize("size", ["page", "post"])
def test_the_json_fits_its_schema_and_has_no_field_beyond_it(client, size):
    reply = client.get("/api/de/sheet", params={"size": size})
    schema = client.get("/openapi.json").json()["components"]["schemas"]["SheetReply"]
    assert set(reply.json()) == set(schema["properties"])
    assert msgspec.json.decode(reply.content, type=SheetReply).size == size


def test_the_words_download_in_the_script_asked_for(client, exports):
    rows = client.get("/sr/sheet/words.csv?script=cyrillic").text.splitlines()
    assert len(rows) == len(sheet_of(exports["sr"]).words) + 1
    assert "ствар,та,f" in rows


def test_htmx_gets_only_the_sheet(client):
    html = client.get("/fr/sheet?stop=0", headers={"HX-Request": "true"}).text
    assert "<html" not in html
    assert '<dd id="things">2</dd>' in html


def test_an_unreadable_noun_leaves_the_sheet_standing(client):
    reply = client.get("/de/sheet", params={"q": "<b>1</b>"})
    assert reply.status_code == 422
    assert "The rules, in order" in reply.text
    assert "<b>1" not in reply.text


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("/fr/sheet?size=post", "choose pocket, page or full"),
        ("/api/de/sheet?size=../manifest", "choose pocket, page, full or post"),
        ("/de/sheet.pdf?script=cyrillic", "must be latin."),
        ("/sr/sheet?script=greek", "must be latin or cyrillic."),
        ("/de/sheet?stop=-1", "stops run from 0"),
        ("/de/sheet.pdf?paper=a5", "a4 or letter"),
        ("/de/sheet.pdf?size=huge", "no sheet of that size"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, url, cause):
    reply = client.get(url)
    assert reply.status_code == 422
    assert cause in reply.text
