"""A mistake as stretches of the text, each with what should stand there."""

from collections.abc import Iterator
from typing import NamedTuple

from genus.analysis.mistakes import Mistake
from genus.analysis.phrases import Sentence
from genus.languages import Language
from genus.lexicon.cleaning import in_script


class Correction(NamedTuple):
    start: int
    end: int
    # None where there is no one correction.
    suggestion: str | None
    sentence: Sentence
    mistake: Mistake


def corrections(
    language: Language, text: str, sentence: Sentence, mistake: Mistake
) -> Iterator[Correction]:
    """The whole phrase; and by itself, any adjective that other nouns part from it."""
    phrase, tokens = mistake.phrase, sentence.tokens
    later = (each.start for each in sentence.phrases if each.start > phrase.head)
    limit = next(later, len(tokens))
    end = max(
        (it for it in phrase.following if it < limit and it in mistake.changes), default=phrase.head
    )
    apart = (range(place, place + 1) for place in mistake.changes if place > end)
    for places in (range(phrase.start, end + 1), *apart):
        if any(place in mistake.changes for place in places):
            suggestion = _rewritten(language, text, sentence, mistake, places)
            span = tokens[places[0]].start, tokens[places[-1]].end
            yield Correction(*span, suggestion if mistake.is_sure else None, sentence, mistake)


def _rewritten(
    language: Language, text: str, sentence: Sentence, mistake: Mistake, places: range
) -> str:
    """In the capitals, script and apostrophes of the text, and with all that lies between words."""
    tokens, written = sentence.tokens, ""
    shouted = text[tokens[places[0]].start : tokens[places[-1]].end].isupper()
    apostrophe = "’" if "’" in text or "'" not in text else "'"
    for place in places:
        token, word = tokens[place], mistake.changes.get(place)
        gap = text[tokens[place - 1].end : token.start] if written else ""
        if word is None:
            word = text[token.start : token.end]
        elif word:
            if shouted:
                word = word.upper()
            elif token.word[0].isupper():
                word = word[0].upper() + word[1:]
            word = in_script(language, word, token.second_script).replace("'", apostrophe)
        if place - 1 in mistake.changes and place > places[0]:
            gap = gap.strip() if written.endswith(apostrophe) else gap or " " * word[:1].isalpha()
        written += gap + word if word else ""
    return written
