"""Which of a language's determiners are its articles."""

import tomllib
from functools import cache
from pathlib import Path

from app.languages import Language


@cache
def articles_of(language: Language) -> dict[str, list[str]]:
    """Kind (definite, indefinite, or empty where that is not known) -> its words."""
    listed = tomllib.loads(Path(__file__).with_name("articles.toml").read_text("utf-8"))
    own = list(language.grammar.determiners)
    return dict(listed.get(language.code, {"": own} if own else {}))


def kind_of(language: Language, word: str) -> str | None:
    """None for a word that is no article."""
    return next((kind for kind, words in articles_of(language).items() if word in words), None)
