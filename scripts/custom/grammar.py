"""A language's grammar: the user's own file, or what a treebank shows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from genus.analysis.priors import DOUBT
from genus.languages import Language
from genus.languages.grammar import PLAIN, Slot
from genus.languages.grammar_file import GRAMMAR, GrammarFile, read_grammar
from genus.lexicon import Entry
from genus.refusals import BadInput
from scripts.custom.treebank import Sentences, Token
from scripts.export import Part

# The first three letters are those of Universal Dependencies.
_CASES = "nominative genitive dative accusative instrumental locative vocative ablative".split()
_KINDS = {"Def": "definite", "Ind": "indefinite"}
# A determiner that is seen less often says too little of what it allows.
_FEWEST_USES = 5
_WORD = re.compile(r"[^\W\d_][^\s/|.:]*")

# For each slot, how often each form of a determiner goes with it.
Cells = dict[Slot, Counter[str]]


def grammar_part(file: GrammarFile) -> Part:
    empty = msgspec.to_builtins(GrammarFile())
    fields = {name: it for name, it in msgspec.to_builtins(file).items() if it != empty[name]}
    return Part({GRAMMAR: tomlkit.dumps(fields).encode()}, from_lexicon=False)


def _with(language: Language, file: GrammarFile) -> Language:
    """A gender without an article gets that of the first kind that tells all genders apart."""
    # The tagger needs a declension, be it one with no endings.
    file = msgspec.structs.replace(file, adjectives=file.adjectives or {PLAIN: []})
    language = replace(language, grammar_file=file)
    grammar = language.grammar
    for table in grammar.articles.values():
        firsts = [table.get(Slot(it, grammar.cases[0], False), [""])[0] for it in grammar.genders]
        if all(firsts) and len(set(firsts)) == len(firsts):
            pairs = zip(language.inventory, firsts, strict=True)
            genders = tuple(replace(it, article=it.article or first) for it, first in pairs)
            return replace(language, inventory=genders)
    return language


def with_own_grammar(language: Language, path: Path, entries: Sequence[Entry]) -> Language:
    """Every part of it is used once here, so that a mistake in it is refused before training."""
    genders, cases = language.genders, language.cases or ("",)
    try:
        file = read_grammar(path.read_text("utf-8-sig").encode())
        tables = [it.table for it in file.determiners]
        for table in tables + [it for own in file.adjectives.values() for it in own]:
            sizes = [len(column.split()) for column in table.split("|")]
            widths = (len(genders), len(genders) + 1, 2 * len(genders))
            if len(sizes) not in widths or set(sizes) != {len(cases)}:
                raise ValueError(
                    f"the table “{table}” needs a column for each gender ({', '.join(genders)}) "
                    f"and then the plural, each with {len(cases)} of the cells that --case names"
                    if language.cases or set(sizes) != {1}
                    else f"the table “{table}” needs a column for each gender "
                    f"({', '.join(genders)}), and then the plural"
                )
        language = _with(language, file)
        grammar = language.grammar
        for word in grammar.determiners:
            _ = [grammar.endings[name] for name in grammar.paradigms[word].adjectives]
        for entry in entries:
            language.article(entry.noun, entry.gender)
    except OSError as fault:
        raise BadInput(f"{path} cannot be read: {fault.strerror}.") from None
    except KeyError as fault:
        raise BadInput(f"{path.name} needs {fault}, which it does not define.") from None
    except (ValueError, IndexError, re.error) as fault:
        raise BadInput(f"{path.name} cannot be used: {fault}.") from None
    return language


def _pairs(sentences: Sentences, word_class: str) -> Iterator[tuple[Token, Token, Token]]:
    """Each word of this class that belongs to a noun, with that noun and the next word."""
    for words in sentences:
        for place, it in enumerate(words):
            if it.word_class == word_class and it.to_head and 0 <= place + it.to_head < len(words):
                noun = words[place + it.to_head]
                if noun.word_class == "NOUN" and "Typo" not in it.features:
                    yield it, noun, words[min(place + 1, len(words) - 1)]


def _spelled(text: str) -> str:
    return text.lower().replace("’", "'")


def _cases_of(word: Token) -> list[str]:
    return [it for it in _CASES if it[:3].title() in word.features.get("Case", "")]


def _paradigm_of(word: Token) -> str:
    """The articles of one kind go together, though a treebank may give each its own lemma."""
    if word.features.get("PronType", "Art") == "Art" and word.features.get("Definite") in _KINDS:
        return _KINDS[word.features["Definite"]]
    owner = (value for name, value in word.features.items() if "psor" in name or name == "Person")
    return " ".join((f"{word.lemma.lower()}:", *owner))


def _without_slips(cells: Cells) -> Cells:
    """A form stays in a cell unless it is rare both among that cell's uses and among its own."""
    uses = sum(cells.values(), Counter[str]())
    return {
        slot: Counter({it: n for it, n in own.items() if n * DOUBT >= min(own.total(), uses[it])})
        for slot, own in cells.items()
    }


def _table(language: Language, cells: Cells) -> str:
    """A cell that the treebank never shows allows every form, as it must call none wrong."""
    every = sum(cells.values(), Counter[str]())
    return " | ".join(
        " ".join(
            "/".join(form for form, _ in (cells.get(Slot(g, case, plural)) or every).most_common())
            for case in language.grammar.cases
        )
        for plural in (False, True)
        for g in language.genders
    )


def _elide(paradigms: dict[str, Cells], followed: dict[str, Counter[str]]) -> dict[str, Any]:
    """Take forms such as l' out of the tables, and say before which letters they stand."""
    changes, letters = {}, set[str]()
    for own in (own for cells in paradigms.values() for own in cells.values()):
        for elided in [it for it in own if it.endswith("'")]:
            whole = (it for it in own if it != elided and it.startswith(elided[:-1]))
            full = max(whole, key=own.__getitem__, default="")
            before = followed[elided] - followed[full]
            # Not where the full form is usual before those letters too: un amico.
            if full and sum(followed[full][it] for it in before) * DOUBT < before.total():
                changes[full], letters = elided, letters.union(before)
                own[full] += own.pop(elided)
    pattern = f"[{re.escape(''.join(sorted(letters)))}]"
    sound = {"name": "a vowel sound", "pattern": pattern, "changes": changes, "slots": "singular"}
    return {"sounds": [sound]} if changes else {}


def _determiners(
    language: Language, sentences: Sentences, entries: Sequence[Entry]
) -> dict[str, Any]:
    genders = defaultdict[str, set[str]](set)
    for entry in entries:
        for form in (entry.noun, *entry.inflected):
            genders[form].update(entry.genders)
    paradigms = defaultdict[str, Cells](lambda: defaultdict(Counter))
    followed = defaultdict[str, Counter[str]](Counter)
    for word, noun, after in _pairs(sentences, "DET"):
        form = _spelled(word.form)
        # Not one that is written as a part of its noun.
        if word.to_head > 0 and not word.from_last and _WORD.fullmatch(form):
            followed[form][after.form[:1].lower()] += 1
            cases = (_cases_of(word) or _cases_of(noun)) if language.cases else [""]
            for gender in genders[noun.form] if len(genders[noun.form]) == 1 else ():
                for case in cases:
                    slot = Slot(gender, case, noun.number in ("Plur", "Ptan"))
                    paradigms[_paradigm_of(word)][slot][form] += 1
    uses = {name: sum(it.total() for it in own.values()) for name, own in paradigms.items()}
    common = sorted((it for it in uses if uses[it] >= _FEWEST_USES), key=lambda it: -uses[it])
    kept = {name: _without_slips(paradigms[name]) for name in common}
    fields = _elide(kept, followed)

    def is_article(name: str) -> bool:
        """Not where a gender has two, by a rule that no table says: il libro, lo zio."""
        cited = (kept[name].get(slot) for slot in language.grammar.citation)
        single = (it and (it.total() - max(it.values())) * DOUBT < it.total() for it in cited)
        return name in _KINDS.values() and all(single)

    kinds = set(filter(is_article, kept))
    # In place of an elided article, a noun is cited with the indefinite one.
    kinds = kinds if "indefinite" in kinds or not fields else set()
    return fields | {
        "determiners": [
            {"kind": name * (name in kinds), "table": _table(language, cells)}
            for name, cells in kept.items()
        ]
    }


def _prepositions(sentences: Sentences, determiners: set[str]) -> dict[str, Any]:
    words, fused = set(), Counter[tuple[str, str]]()
    for word, _, after in _pairs(sentences, "ADP"):
        form, following = _spelled(word.form), _spelled(after.form)
        if word.to_head > 0 and _WORD.fullmatch(form):
            if not word.from_last:
                words.add(form)
            elif word.from_last == 1 and after.word_class == "DET" and following in determiners:
                fused[f"{form} {following}", _spelled(word.written)] += 1
    fusions = {pair: it for (pair, it), _ in reversed(fused.most_common())}
    words = (words - determiners - {*fusions.values()}) | {pair.split()[0] for pair in fusions}
    # Nothing here says that they must fuse.
    optional = {"fused": fusions, "optional_fusion": bool(fusions)}
    return {"prepositions": {"": " ".join(sorted(words))}, **optional} if words else {}


def with_treebank_grammar(
    language: Language, sentences: Sentences, entries: Sequence[Entry]
) -> Language:
    """It has cases only where its determiners show them."""
    shown = {case for word, *_ in _pairs(sentences, "DET") for case in _cases_of(word)}
    if _CASES[0] in shown and len(shown) > 1:
        language = replace(language, cases=tuple(it for it in _CASES if it in shown))
    fields = _determiners(language, sentences, entries)
    known = replace(language, grammar_file=msgspec.convert(fields, GrammarFile)).grammar.tabled
    fields |= _prepositions(sentences, set(known))
    # Of two nouns side by side, the one that depends on the other.
    sides = Counter(word.to_head for word, *_ in _pairs(sentences, "NOUN"))
    if max(sides[1], sides[-1]) > 2 * min(sides[1], sides[-1]):
        fields["head"] = "last" if sides[1] > sides[-1] else "first"
    follow = Counter(word.to_head < 0 for word, *_ in _pairs(sentences, "ADJ"))
    fields["adjectives_follow"] = follow[True] > follow[False]
    return _with(language, msgspec.convert(fields, GrammarFile))
