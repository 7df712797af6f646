"""wordfreq's counts of bare spellings, which every lexicon but the German one draws on."""

import gzip

import msgspec

from scripts.data.sources import Source

WORDFREQ = Source(
    "wordfreq", "3.1.1", "pypi", "wordfreq-3.1.1-py3-none-any.whl",
    "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473",
    "CC BY-SA 4.0", "wordfreq (Robyn Speer)",
)  # fmt: skip


def read_counts(name: str) -> dict[str, float]:
    """Uses per million words in a list such as large_fr, by lower-case spelling."""
    _, *bins = msgspec.msgpack.decode(gzip.decompress(WORDFREQ.read(f"{name}.msgpack.gz")))
    # Its bins are centibels.
    return {word: 10 ** (6 - rank / 100) for rank, words in enumerate(bins) for word in words}
