"""One language's folder of models, whatever format it was written in.

A folder is made of parts (lexicon, networks, guesser, ...). Its manifest describes the language,
and lists each part's files with their hashes and the command that rebuilds it.
"""

from genus.exports.handle import MODELS_VARIABLE as MODELS_VARIABLE
from genus.exports.handle import PARTS as PARTS
from genus.exports.handle import Export as Export
from genus.exports.handle import cached_on_export as cached_on_export
from genus.exports.handle import export_named as export_named
from genus.exports.handle import open_export as open_export
from genus.exports.handle import open_exports as open_exports
from genus.exports.manifest import BrokenExport as BrokenExport
from genus.exports.manifest import Credit as Credit
from genus.exports.manifest import Score as Score
from genus.exports.manifest import digest as digest
