import doctest
import gc
import re
import shlex
from pathlib import Path

import openpyxl
import pytest
import typer
from typer.testing import CliRunner

from genus.classroom.texts import read_text
from genus.classroom.texts.findings import corrected
from genus.cli import cli
from genus.languages import FRENCH
from genus.languages.grammar import Grammar, Slot
from genus.languages.grammar_file import GrammarFile, read_grammar
from scripts import train

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def test_every_route_is_documented(client):
    def documented(path):
        pattern = re.sub(r"\\{(\w+)\\}", lambda m: m[1].upper(), re.escape(path))
        return re.search(f"[` ]{pattern.replace('LANG', '(LANG|fr|de|sr)')}[`?]", MANUAL)

    assert [r.path for r in client.app.routes if not documented(r.path_format)] == []


def test_every_command_and_option_is_documented():
    commands = {
        f"genus {name}": each for name, each in typer.main.get_command(cli).commands.items()
    }
    training = typer.Typer(add_completion=False)
    training.command()(train.main)
    commands["python -m scripts.train"] = typer.main.get_command(training)
    for name, command in commands.items():
        assert f"`{name}" in MANUAL
        options = [parameter.opts[0] for parameter in command.params]
        assert [option for option in options if option[0] == "-" and option not in MANUAL] == []


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name} links to {name}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {name}#{anchor}"


def test_the_dictionary_s_examples_are_answered_as_shown(client):
    page = (ROOT / "docs/dictionary.md").read_text("utf-8")
    examples = re.findall(r"\| (?:`(.*)`|.*) \| `(\w\w)` \| `(.*)` \| (.*?) \|", page)
    assert len(examples) > 25
    for rule, lang, typed, headword in examples:
        answer = client.get(f"/api/{lang}/noun", params={"q": typed}).json()
        assert answer["headword"] == headword
        assert (answer["derivation"] or {}).get("rule", "") == rule, typed


@pytest.fixture
def users_files(tmp_path, monkeypatch):
    """A working folder with the files that the examples name."""
    monkeypatch.chdir(tmp_path)
    book = openpyxl.Workbook()
    book.active.append(["das Haus", "house"])
    book.save("words.xlsx")
    for name, text in {
        "essay.txt": "Ich helfe die Lehrerin.",
        "chapter.txt": "Der Hund sieht die Katze.",
        "film.srt": "1\n00:00:01,000 --> 00:00:02,000\nDer Hund sieht die Katze.\n",
        "strings.txt": "bruche",
    }.items():
        Path(name).write_text(text)
    yield
    # A command may turn the collector off for the rest of its process.
    gc.enable()


@pytest.mark.parametrize(
    "line", re.findall(r"^(?:\.venv/bin/)?genus ((?!serve)\w+ [^#>\n]*)", MANUAL, re.M)
)
def test_a_command_in_the_manual_runs(users_files, line):
    arguments = shlex.split(line)
    result = CliRunner().invoke(cli, arguments)
    assert result.exit_code == 0, result.output
    made = Path(arguments[arguments.index("-o") + 1]).read_bytes() if "-o" in arguments else None
    assert made or result.stdout


def test_the_addresses_in_the_manual_open(client):
    addresses = re.findall(r"(?:`|:8000)(/(?:api/)?(?:de|fr|sr)\b[^`' ]*=[^`' ]+)[`']", MANUAL)
    assert len(addresses) > 2
    assert [each for each in addresses if client.get(each).status_code != 200] == []


@pytest.mark.parametrize("page", ["python.md", "stimuli.md"])
def test_python_examples_give_what_is_shown(page):
    failed, tried = doctest.testfile(f"{ROOT}/docs/{page}", module_relative=False, encoding="utf-8")
    assert tried > 5
    assert not failed


def test_the_checker_s_examples_are_corrected_as_shown(exports):
    page = (ROOT / "docs/checking.md").read_text("utf-8")
    examples = re.findall(r"\| `(\w\w)` \| (.*) \| (.*) \|", page)
    assert len(examples) > 5
    for lang, written, right in examples:
        assert corrected(read_text(exports[lang], written)) == right


def test_the_example_grammar_is_read_and_every_field_is_documented():
    page = (ROOT / "docs/grammars.md").read_text("utf-8")
    file = read_grammar(re.search(r"```toml(.*?)```", page, re.S)[1].encode())
    assert Grammar(file, FRENCH.inventory, ()).determiners["del"] == {Slot("m", "", False)}
    assert [name for name in GrammarFile.__struct_fields__ if f"`{name}`" not in page] == []
