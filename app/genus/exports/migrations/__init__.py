"""Every way from an older format to the current one.

A migration says which files are made from which, bytes to bytes. Nothing is converted until it is
read, and nothing is written. It spells out names and layouts itself: they are those of two fixed
formats, and must not follow the loaders when those change.
"""

from functools import partial
from pathlib import Path

from genus.exports.contents import Contents, read_stored
from genus.exports.manifest import Manifest


def migrated(folder: Path, manifest: Manifest) -> Contents:
    contents = Contents(dict(manifest.parts))
    for part in manifest.parts.values():
        contents.readers |= {name: partial(read_stored, folder, part, name) for name in part.files}
    # Format 2 has the files of format 3, but for the parts that are borrowed. Yet any of its parts
    # may be of format 1: release 0.2.0 put its number on every folder that it wrote one part into.
    if manifest.format < 3:
        # Only now, as it needs numpy.
        from genus.exports.migrations import format_1

        format_1.migrate(contents)
    return contents
