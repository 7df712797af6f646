"""Apertium's transducers, read with lttoolbox's own programs."""

import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scripts.data.sources import Source

# Whatever is joined to the first word stands between its tags and its form.
_GENERATED = re.compile(r"^([^<\n]+)<((?:[\w-]+><)*[\w-]+)>([^:\n]*):(.+)$", re.MULTILINE)
_ANALYSED = re.compile(r"\^(\w+)(/[^*$][^$]*)\$")
_READING = re.compile(r"/([^<]+)<((?:[\w-]+><)*[\w-]+)>([^/]*)")


class Form(NamedTuple):
    text: str
    # Apertium's key, which may be another spelling, or the masculine of a feminine.
    lemma: str
    # The first is its word class.
    tags: tuple[str, ...]
    # Whether it holds a further word, such as a pronoun: dámelo.
    joined: bool


def run(package: Source, command: Sequence[str], transducer: str, text: str) -> str:
    with tempfile.NamedTemporaryFile() as file:
        file.write(package.read(f"/{transducer}.bin"))
        file.flush()
        return subprocess.check_output([*command, file.name], input=text, encoding="utf-8")


def analysed(package: Source, direction: str, words: Iterable[str]) -> Iterator[Form]:
    """Each reading of these words of a direction's first language. Not all can be generated."""
    text = "".join(f"{word} .\n" for word in words)
    for word, readings in _ANALYSED.findall(
        run(package, ["lt-proc"], f"{direction}.automorf", text)
    ):
        for lemma, tags, joined in _READING.findall(readings):
            yield Form(word, lemma.rstrip("¹²³⁴⁵"), tuple(tags.split("><")), bool(joined))


def generated(package: Source, direction: str, word_class: str = "") -> Iterator[Form]:
    """Every form of the second language of a direction such as cat-spa, or those of one class."""
    pattern = f"*<{word_class}><*>\n" if word_class else "*<*>\n"
    for found in _GENERATED.finditer(
        run(package, ["lt-paradigm"], f"{direction}.autogen", pattern)
    ):
        lemma, tags, joined, text = found.groups()
        # A tilde marks where a later step elides or fuses.
        yield Form(text.replace("~", ""), lemma, tuple(tags.split("><")), bool(joined))
