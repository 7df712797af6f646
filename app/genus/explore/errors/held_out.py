"""Filtering and ordering the nouns that the networks were not trained on."""

import sys
from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from genus.explore.errors.listing import ANY, Filter
from genus.exports import Export, cached_on_export
from genus.lexicon import lexicon_of
from genus.lexicon.columns import columns_of
from genus.lexicon.endings import read_ending
from genus.lexicon.keys import bare_letters
from genus.networks.predictions import predictions_of

Mask = NDArray[np.bool_]
Column = tuple[Filter, NDArray[Any]]

_LENGTHS = {"1-4": "1-4", "5-7": "5-7", "8-10": "8-10", "11-up": "11+"}
_FREQUENCIES = {"common": "10+ a million", "middling": "1 to 10", "rare": "Under 1 or unknown"}
_SPLITS = {"test": "Test", "validation": "Validation", "both": "Both"}
_ORDERS = {"strength": "Surest", "noun": "Alphabetical", "length": "Longest"}
_NO_SUFFIX = "no suffix known"
# A column with more values than this is filtered by typing one.
_MOST_OPTIONS = 40


def _property(name: str, label: str, values: Sequence[str]) -> Column:
    options = {value: value[0].upper() + value[1:] for value in sorted(set(values) - {""})}
    few = len(options) <= _MOST_OPTIONS
    return Filter(name, label, ANY | options if few else None), np.array(values, object)


class HeldOut:
    """Columns in the order of the predictions, each with the filter that chooses by it."""

    def __init__(self, export: Export) -> None:
        self._export, language, rows = export, export.language, predictions_of(export).rows
        # One entry at a time: all of them at once would leave the server 45 MB larger.
        lengths, nouns, self.offensive = [], [], set[int]()
        values: list[list[str]] = [[] for _ in range(1 + len(language.attributes))]
        for item, entry in enumerate(map(lexicon_of(export).__getitem__, rows.tolist())):
            lengths.append(len(language.letters(entry.noun)))
            nouns.append(bare_letters(entry.noun))
            formation = entry.formation or ("suffix" if entry.suffix else _NO_SUFFIX)
            own = chain([formation], entry.attributes, repeat(""))
            for column, value in zip(values, own, strict=False):
                column.append(sys.intern(value))
            if "obscene" in entry.flags:
                self.offensive.add(item)

        properties = [_property("formation", "Formation", values[0])]
        for number, label in enumerate(language.attributes, 1):
            name = f"by-{label if label.isascii() and label.isalnum() else number}"
            properties.append(_property(name, label, values[number]))
        # A noun's formation, and the further columns of a user's file, if they tell nouns apart.
        self.properties = [(by, column) for by, column in properties if len(set(column)) > 1]
        bands = np.array(list(_LENGTHS))[np.digitize(lengths, (5, 8, 11))]
        self._columns = [*self.properties, (Filter("length", "Letters", ANY | _LENGTHS), bands)]

        uses = columns_of(export).frequency[rows]
        self.has_frequencies = bool(uses.any())
        if self.has_frequencies:
            bands = np.select([uses >= 10, uses >= 1], ["common", "middling"], "rare")
            self._columns.append((Filter("frequency", "Frequency", ANY | _FREQUENCIES), bands))
        alphabetical = np.argsort(sorted(range(len(nouns)), key=nouns.__getitem__))
        # Each noun's key in each order, the lowest first. The surest depend on the model.
        self.orders = {"frequency": -uses, "noun": alphabetical, "length": -np.array(lengths)}

    def filters(self) -> list[Filter]:
        orders = {"frequency": "Commonest"} | _ORDERS if self.has_frequencies else _ORDERS
        last = Filter("split", "Nouns", _SPLITS), Filter("sort", "Order", orders)
        return [Filter("ending", "Ending"), *(by for by, _ in self._columns), *last]

    def matching(self, chosen: Mapping[str, str]) -> Mask:
        export, predictions, split = self._export, predictions_of(self._export), chosen["split"]
        mask: Mask = (predictions.is_test == (split == "test")) | (split == "both")
        if chosen["ending"]:
            span = lexicon_of(export).rows_ending_in(read_ending(export, chosen["ending"]))
            mask &= (predictions.rows >= span.start) & (predictions.rows < span.stop)
        for by, column in self._columns:
            if chosen[by.name]:
                mask &= column == chosen[by.name]
        return mask


held_out_of = cached_on_export(HeldOut)
