"""Writing one part of a language's export, so that an interruption leaves the last one whole."""

import shutil
import signal
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import orjson
from filelock import FileLock

from genus.exports import BrokenExport, Credit, Export, digest
from genus.exports.manifest import FORMAT_VERSION, MANIFEST, Manifest, PartRecord


@dataclass(frozen=True)
class Part:
    """Files that are made together, and how they were made."""

    files: Mapping[str, bytes]
    settings: Mapping[str, Any] = field(default_factory=dict)
    seed: int | None = None
    # Name, version, licence and credit of each source beyond the lexicon.
    sources: Sequence[Credit] = ()
    # False for a part that stays good when the folder's lexicon changes.
    from_lexicon: bool = True
    # Of a lexicon: a hash of what the other parts learn from it.
    fingerprint: str | None = None


def to_json(value: Any, *, indent: bool = False) -> bytes:
    options = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS | orjson.OPT_APPEND_NEWLINE
    return orjson.dumps(value, option=options | (orjson.OPT_INDENT_2 if indent else 0))


def write_part(export: Export, name: str, part: Part, command: str) -> Export:
    """Replace one part of the folder, keep the others, and return a fresh handle."""
    lexicon = part.fingerprint or (export.parts["lexicon"].lexicon if part.from_lexicon else None)
    record = PartRecord(
        command=command,
        seed=part.seed,
        settings=dict(part.settings),
        sources=tuple(part.sources),
        lexicon=lexicon,
        files={file: digest(content) for file, content in part.files.items()},
    )
    return _replace(export, {name: record}, part.files)


def copy_parts(source: Export, names: Iterable[str], target: Export) -> Export:
    """Replace several parts of `target` at once with those of `source`."""
    records = {name: source.parts[name] for name in names}
    files = {file: source.read(file) for record in records.values() for file in record.files}
    return _replace(target, records, files)


def _replace(
    export: Export, records: Mapping[str, PartRecord], files: Mapping[str, bytes]
) -> Export:
    folder = export.folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with (
        FileLock(folder.parent / f".{folder.name}.lock"),
        tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}-") as scratch,
    ):
        # Read afresh: another run may have written a part since this one began.
        now = Export(export.language, folder)
        stored, parts = _listed(now)
        kept = [file for name in parts if name not in records for file in parts[name].files]
        aside = Path(scratch) / "new"
        aside.mkdir()
        if folder.exists():
            unwanted = shutil.ignore_patterns(*stored.difference(kept))
            shutil.copytree(folder, aside, ignore=unwanted, dirs_exist_ok=True)
        # One manifest has one format, so the parts that stay are written too, as they are read.
        hashes = {}
        for file, content in {**_readable(now, kept), **files}.items():
            (aside / file).write_bytes(content)
            hashes[file] = digest(content)
        parts = {name: _hashed(part, hashes) for name, part in {**parts, **records}.items()}
        manifest = Manifest(
            format=FORMAT_VERSION, language=export.language.description, parts=parts
        )
        (aside / MANIFEST).write_bytes(to_json(manifest, indent=True))
        with _uninterrupted():
            if folder.exists():
                folder.rename(Path(scratch) / "old")
            aside.rename(folder)
    return Export(export.language, folder)


def _listed(export: Export) -> tuple[set[str], dict[str, PartRecord]]:
    """The files that its manifest names, and its own parts. A new folder has neither."""
    try:
        stored = {file for part in export.manifest.parts.values() for file in part.files}
    except BrokenExport:
        return set(), {}
    return stored, export.own_parts


def _readable(export: Export, names: Iterable[str]) -> dict[str, bytes]:
    """A damaged file is left as it is, to be reported when the export is opened."""
    found = {}
    for name in names:
        with suppress(BrokenExport):
            found[name] = export.read(name)
    return found


def _hashed(part: PartRecord, hashes: Mapping[str, str]) -> PartRecord:
    return replace(part, files={file: hashes.get(file, it) for file, it in part.files.items()})


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and kill between the two renames, when the folder does not exist."""
    held: list[int] = []
    previous = {
        number: signal.signal(number, lambda caught, frame: held.append(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        for caught in held:
            signal.raise_signal(caught)
