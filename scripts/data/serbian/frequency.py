"""The counts of bare spellings, and what they show of a word's dialect."""

from collections.abc import Collection
from functools import cache

from scripts.data.serbian.sources import CROATIAN_SUBTITLES, SERBIAN_SUBTITLES
from scripts.data.sources import Source
from scripts.data.wordfreq import read_counts

# Nouns in each cell of the Serbian SET treebank, in the order of a paradigm.
CELL_COUNTS = (3240, 3899, 281, 2765, 526, 1672, 1, 994, 1909, 162, 905, 221, 314, 1)
_CROATIAN_RATIO = 4
_LIST_END = 2e-6


@cache
def per_million() -> dict[str, float]:
    """Every spelling used at least once in a million words of Serbian and Croatian."""
    return read_counts("small_sh")


@cache
def subtitle_shares(source: Source) -> dict[str, float]:
    counts = dict(line.split() for line in source.path().read_text("utf-8").splitlines())
    total = sum(map(int, counts.values()))
    return {word: int(count) / total for word, count in counts.items()}


@cache
def attested() -> set[str]:
    """The spellings of both lists."""
    return per_million().keys() | subtitle_shares(SERBIAN_SUBTITLES).keys()


def mainly_croatian(forms: Collection[str]) -> bool:
    serbian, croatian = (
        sum(subtitle_shares(source).get(form, 0) for form in sorted({*forms}))
        for source in (SERBIAN_SUBTITLES, CROATIAN_SUBTITLES)
    )
    # A form that is missing from the Serbian list may lie just below its end.
    return croatian > _CROATIAN_RATIO * (serbian + _LIST_END)
