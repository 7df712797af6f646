"""One language's folder of models, whatever format it was written in.

A folder is made of parts (lexicon, networks, guesser, ...). Its manifest describes the language,
and lists each part's files with their hashes and the command that rebuilds it.
"""

from genus.exports.handle import (
    MODELS_VARIABLE,
    PARTS,
    Export,
    cached_on_export,
    export_named,
    open_export,
    open_exports,
)
from genus.exports.manifest import BrokenExport, Credit, Score, digest

__all__ = [
    "MODELS_VARIABLE",
    "PARTS",
    "BrokenExport",
    "Credit",
    "Export",
    "Score",
    "cached_on_export",
    "digest",
    "export_named",
    "open_export",
    "open_exports",
]
