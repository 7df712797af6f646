"""Finding the noun in one cell: "3. das Haus, -¨er", "Haus, das", "• maison (n.f.)"."""

import re
from dataclasses import dataclass, replace

from app.classroom.lists.labels import Label, read_label
from app.languages import Language

_BULLETS = "•·‣◦▪■□●○►▶➢➤→☐☑✓✔*\uf000-\uf0ff"
_NUMBERING = re.compile(
    rf"(?:[{_BULLETS}] ?|[-–—>+o] |[_.…]{{2,}} ?|\[[ x]?\] "
    r"|\(?\d+(?:\.\d+)*(?:[.):°]+ ?| )|\(?[a-z]\) ?"
    r"|[a-z]\. |-(?=\w{4}|\w+ \w))+"
)
_LEADING_LABEL = re.compile(r"(\([^()]+\)|un\(e\)|[\w'’]+(?: ?/ ?[\w'’]+)+) (?=\w)", re.IGNORECASE)
# German courses write r Tisch, e Lampe, s Haus.
_SHORT_ARTICLE = re.compile(r"([res]) (?=[A-ZÄÖÜ])")
_END_OF_NOUN = re.compile(r"[,;(\[/=:|]|\*(?=\w)| [-–—¨\"]")
_TAIL_PIECE = re.compile(r"[^,;()\[\]]+")
_PLURAL_MARK = re.compile(
    r"""[-–—¨"=/* ]*(?:[äöü]/|[äöü]?-)?(?:e?[nrs]?|se|nen|x|aux|in|innen)"""
    r"""(?: [-–—=] .*)?|[Pp]l\b.*"""
)
_LONGEST_CELL = 400


@dataclass(frozen=True, slots=True)
class Item:
    # The noun, after its article if it had one, as `app.lexicon.reading` takes it.
    text: str
    label: Label | None = None
    # Whether the cell goes on with something that is neither gender nor plural.
    more: bool = False


def is_plural_mark(text: str) -> bool:
    return _PLURAL_MARK.fullmatch(text) is not None


def read_cell(language: Language, cell: str) -> Item:
    if cell.isalpha() or len(cell) > _LONGEST_CELL:
        return Item(cell)
    numbering = _NUMBERING.match(cell)
    text = (cell[numbering.end() :] if numbering else cell) or cell

    label = None
    leading = _LEADING_LABEL.match(text) or (
        language.capitalises_nouns and _SHORT_ARTICLE.match(text)
    )
    if leading and (label := read_label(language, leading[1])):
        label = replace(label, unsure=label.unsure and text[0] == "(")
        text = text[leading.end() :]

    end = _END_OF_NOUN.search(text, 1)
    noun, tail = (text[: end.start()].rstrip(), text[end.start() :]) if end else (text, "")
    # What is left of "=SUM(A1)" is not what the cell said.
    if end and noun[0] in "=+@<{":
        return Item(text)
    # In "un(e) ami(e)" and "der/die Lehrer/in" only the first article goes with the first form.
    if label and tail.lstrip().startswith(("(", "/", "*", ":")) and len(label.determiners) > 1:
        label = replace(label, determiners=label.determiners[:1])
    front, _, last = noun.rpartition(" ")
    if front and last.islower() and (trailing := _trailing_label(language, front, last)):
        noun, label = front, label or trailing

    more = False
    for piece in map(str.strip, _TAIL_PIECE.findall(tail)):
        found = read_label(language, piece)
        # In Lampe(n) and "das Auto, s" the letter is the plural.
        if found and found.unsure and (" " in noun or text.startswith(f"{noun}(")):
            continue
        label = label or found
        more = more or not (found or is_plural_mark(piece) or _looks_inflected(noun, piece))
    return Item(noun, label, more)


def _trailing_label(language: Language, front: str, last: str) -> Label | None:
    """As in "maison nf" and "Haus das", but not "le ton"."""
    if front.lower() in language.determiners:
        return None
    label = read_label(language, last)
    bare = label and set(label.determiners) <= set(language.articles.values())
    return label if label and bare and (label.genders or label.determiners) else None


def _looks_inflected(noun: str, piece: str) -> bool:
    """As in "das Haus, die Häuser" and "Haus (Häuser)"."""
    word, other = noun.rpartition(" ")[2], piece.rpartition(" ")[2]
    differences = sum(a != b for a, b in zip(word, other, strict=False))
    return len(word) <= len(other) and differences <= 1 and piece.count(" ") <= 1
