"""The whole dictionary with every model's prediction, as plain CSV for pandas and R."""

import zlib
from collections.abc import Iterator, Sequence

from genus.explore.strings import rows_of
from genus.exports import Export
from genus.guesser import guess
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.norms import Norms, norms_of
from genus.networks.curves import network_of
from genus.networks.symbols import symbols_for
from genus.output.tables import Value, to_csv
from genus.sheets import rule_for

# Small enough that no single piece keeps the interpreter from other requests.
_PIECE = 500
_OWN = "noun gender genders regional rare plural meaning frequency flags ipa suffix split".split()


def _predicted(export: Export, model: str, entries: Sequence[Entry]) -> list[Value]:
    """A noun without a transcription has no sounds to read."""
    sequences = [symbols_for(export.language, model, each.noun, each.ipa) for each in entries]
    found = network_of(export, model).probabilities(list(filter(None, sequences)))
    said = (export.language.genders[p[-1].argmax()] for p in found)
    return [next(said) if each else None for each in sequences]


def _credit(export: Export) -> str:
    sources = [
        " ".join(filter(None, (it.name, it.version, it.credit and f"({it.credit})", it.url)))
        + f": {it.licence}."
        for it in export.parts["lexicon"].sources
    ]
    lead = "Adapted by Genus from these sources, whose licences it keeps."
    return " ".join([lead, *sources]) if sources else ""


def lexicon_header(export: Export) -> list[str]:
    language = export.language
    return [
        *_OWN, *language.attributes, "rule", "rule_kind", "rule_cue", "guess",
        *(f"guess_{gender}" for gender in language.genders),
        *(model.replace("-", "_") for model in language.models),
        *Norms._fields, "export", "licence_and_credit",
    ]  # fmt: skip


def lexicon_rows(export: Export, rows: range) -> Iterator[list[Value]]:
    entries, credit = list(map(lexicon_of(export).__getitem__, rows)), _credit(export)
    guesses = guess(export, [entry.noun for entry in entries])
    norms = rows_of(norms_of(export, rows)._asdict())
    networks = [_predicted(export, model, entries) for model in export.language.models]
    for row, entry, p, own, *said in zip(rows, entries, guesses, norms, *networks, strict=True):
        rule = rule_for(export, entry.noun)
        yield [
            entry.noun, entry.gender, *map("|".join, (entry.genders, entry.regional, entry.rare)),
            "|".join(entry.usual_plurals), entry.meaning, entry.frequency or None,
            "|".join(entry.flags), entry.ipa, entry.suffix, entry.split, *entry.attributes,
            rule.gender, rule.kind, rule.cue.lstrip("-"), max(p, key=p.__getitem__), *p.values(),
            # A column, since a comment line would break readers. pandas warns of an empty one.
            *said, *own, export.name, credit and ("see row 1" if row else credit),
        ]  # fmt: skip


def lexicon_csv(export: Export, made: dict[int, bytes]) -> Iterator[bytes]:
    """Piece by piece. `made` keeps each piece, compressed, for whoever else is given it."""
    rows = range(len(lexicon_of(export)))
    yield to_csv([lexicon_header(export)], bom=False)
    for start in rows[::_PIECE]:
        if start not in made:
            piece = lexicon_rows(export, rows[start : start + _PIECE])
            made[start] = zlib.compress(to_csv(piece, bom=False))
        yield zlib.decompress(made[start])
