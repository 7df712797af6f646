"""The shipped languages' grammars, each of which goes into its export as it is."""

from dataclasses import replace
from pathlib import Path

from genus.exports import Export
from genus.languages import Language
from genus.languages.grammar_file import GRAMMAR, read_grammar
from scripts.export import Part
from scripts.options import Options


def grammar_file(code: str) -> bytes:
    return Path(__file__).with_name(f"{code}.toml").read_bytes()


def with_grammar(language: Language) -> Language:
    """For building a lexicon, before there is an export to hold the grammar."""
    return replace(language, grammar_file=read_grammar(grammar_file(language.code)))


def train(export: Export, options: Options) -> Part:
    content = grammar_file(export.language.code)
    read_grammar(content)
    return Part({GRAMMAR: content}, from_lexicon=False)
