"""Reading a chapter of real text through the API, the page and the command."""

import tempfile
from pathlib import Path
from urllib.parse import quote

import orjson

from scripts.bench.client import Call, timed
from scripts.bench.commands import GENUS, measure
from scripts.bench.serving import FORM, JSON, Figures, genus, settle
from scripts.data.treebanks import TEST, sentences_of
from scripts.tagger.corpora import corpus_of

_WORDS = 10_000


def chapter(lang: str, words: int) -> str:
    return " ".join(corpus_of(sentences_of(lang, "train")).text.split(" ")[:words])


def texts() -> Figures:
    chapters = {lang: chapter(lang, _WORDS) for lang in TEST}
    seconds: dict[str, list[float]] = {lang: [] for lang in chapters}
    for by_page in (False, True):
        # A server of its own, which has not met these words.
        with genus() as (site, _):
            settle(site)
            for lang, text in chapters.items():
                page = Call(f"/{lang}/text", FORM, f"text={quote(text)}".encode())
                api = Call(f"/api/{lang}/text", JSON, orjson.dumps({"text": text}))
                seconds[lang].append(timed(site, iter([page if by_page else api])).elapsed)
    with tempfile.TemporaryDirectory() as folder:
        for lang, text in chapters.items():
            (file := Path(folder) / "chapter.txt").write_text(text, "utf-8")
            times = (*seconds[lang], measure([*GENUS, "text", lang, str(file)])[0])
            label = f"{len(text.split()):,} words, {lang}: API / page / command"
            yield label, "{:.2f} / {:.2f} / {:.2f} s".format(*times)
