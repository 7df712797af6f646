"""The handle on an export, and finding the exports to serve."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache, partial, wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec

from genus.exports.borrowing import BORROWABLE, borrowed_for
from genus.exports.contents import Contents, read_stored
from genus.exports.manifest import (
    MANIFEST,
    BrokenExport,
    Manifest,
    PartRecord,
    broken,
    digest,
    read_manifest,
)
from genus.exports.migrations import migrated
from genus.languages import LANGUAGES, Language
from genus.languages.grammar_file import GRAMMAR, read_grammar
from genus.locations import MODELS
from genus.refusals import BadInput

# How `genus serve --models` reaches its worker processes.
MODELS_VARIABLE = "GENUS_MODELS"
# A folder is served without these.
_OPTIONAL = ("survey", "neighbours")
PARTS = ("lexicon", "grammar", "networks", "study", "guesser", "sheets", *_OPTIONAL, "tagger")
_SHIPPED_ONLY = ("study", *BORROWABLE)
_LARGE = 200_000
_MOST_CACHED = 2048

Record = TypeVar("Record")
Key = ParamSpec("Key")


class Export:
    """The handle that every loader takes. Loaders cache on it, so each file is read once.

    Only `manifest` shows the folder as it is stored. All else is in the current format.
    """

    def __init__(self, language: Language, folder: Path) -> None:
        self._language = language
        self.folder = folder
        self.caches: dict[object, Callable[..., Any]] = {}
        self._held: dict[str, bytes] = {}

    @cached_property
    def language(self) -> Language:
        """With the export's grammar, if it has one. A damaged one is for `verify` to report."""
        with suppress(BrokenExport):
            return replace(self._language, grammar_file=read_grammar(self.read(GRAMMAR)))
        return self._language

    @cached_property
    def manifest(self) -> Manifest:
        return read_manifest(self.folder)

    @cached_property
    def _own(self) -> Contents:
        return migrated(self.folder, self.manifest)

    @cached_property
    def _borrowed(self) -> Contents:
        return borrowed_for(self._language, self._own)

    @cached_property
    def _readers(self) -> dict[str, Callable[[], bytes]]:
        return self._borrowed.readers | self._own.readers

    @property
    def own_parts(self) -> dict[str, PartRecord]:
        return self._own.parts

    @property
    def parts(self) -> dict[str, PartRecord]:
        """Its own and those that it borrows."""
        return self._borrowed.parts | self._own.parts

    @property
    def needed_parts(self) -> list[str]:
        """A language that is trained from a file of nouns has only those that it gives."""
        return [name for name in PARTS if self._language.has_study or name not in _SHIPPED_ONLY]

    @cached_property
    def edition(self) -> str:
        """Changes whenever any of its files does."""
        parts = self.manifest.parts | self._borrowed.parts
        return digest(msgspec.json.encode([part.files for part in parts.values()]))[:12]

    @cached_property
    def name(self) -> str:
        """What downloads and citations call it."""
        return f"{self._language.code}-{self.edition}"

    def has(self, name: str) -> bool:
        return name in self._readers

    def read(self, name: str) -> bytes:
        """A file's content, checked against the manifest."""
        if name in self._held:
            # A large file has one loader, which keeps what it needs of it.
            return self._held.pop(name) if len(self._held[name]) > _LARGE else self._held[name]
        if not self.has(name):
            raise broken(self.folder, f"it has no {name}")
        return self._readers[name]()

    def json(self, name: str) -> Any:
        return msgspec.json.decode(self.read(name))

    def record(self, name: str, kind: type[Record]) -> Record:
        """A JSON file as a dataclass, or any nesting of them."""
        return msgspec.json.decode(self.read(name), type=kind)

    def check(self, name: str) -> None:
        """Raise unless the part is whole, and was made from the lexicon that is in the folder."""
        if name not in self.parts or "lexicon" not in self.parts:
            raise broken(self.folder, f"its {name} part is missing")
        if stored := self.manifest.parts.get(name):
            # Converting them would take long, and tell no more.
            for file in stored.files:
                read_stored(self.folder, stored, file)
        else:
            for file in self.parts[name].files:
                self.read(file)
        if self.parts[name].lexicon not in (None, self.parts["lexicon"].lexicon):
            raise broken(self.folder, f"its {name} part was made from another lexicon")

    def is_sound(self, name: str) -> bool:
        try:
            self.check(name)
        except BrokenExport:
            return False
        return True

    def verify(self) -> None:
        required = [name for name in self.needed_parts if name not in _OPTIONAL]
        for name in dict.fromkeys((*required, *self.parts)):
            self.check(name)

    def hold(self) -> None:
        """Read every file now, so that retraining cannot change it under a running server."""
        self._held = {name: self.read(name) for name in self._readers}


def cached_on_export(
    load: Callable[Concatenate[Export, Key], Record],
) -> Callable[Concatenate[Export, Key], Record]:
    """Keep a loader's latest results on the export, so that they go when it does."""

    @wraps(load)
    def cached(export: Export, /, *arguments: Key.args, **named: Key.kwargs) -> Record:
        if load not in export.caches:
            export.caches[load] = lru_cache(_MOST_CACHED)(partial(load, export))
        result: Record = export.caches[load](*arguments, **named)
        return result

    return cached


def open_export(folder: Path, code: str = "") -> Export:
    """The folder's name is its language's `code`. A shipped language gets its hooks."""
    if (code := code or folder.name) in LANGUAGES:
        return Export(LANGUAGES[code], folder)
    description = read_manifest(folder).language
    if description is None or description.code != code:
        raise broken(folder, f"its manifest describes no language with the code {code}")
    return Export(Language.described(description), folder)


def _folders(parent: Path) -> dict[str, Path]:
    if (parent / MANIFEST).is_file():
        # One language's own folder, which may have been renamed on its way from a colleague.
        description = read_manifest(parent).language
        return {description.code if description else parent.resolve().name: parent}
    found = sorted(parent.glob("[!.]*"))
    return {f.name: f for f in found if f.name in LANGUAGES or (f / MANIFEST).is_file()}


def open_exports(override: Path | None = None) -> dict[str, Export]:
    """The shipped exports and those in `override`, which replace any of the same code."""
    own = _folders(override) if override else {}
    if override and not own:
        raise BrokenExport(
            f"{override} holds no language folder. Make one with: "
            f"python -m scripts.train FILE --code CODE --name NAME --out {override}"
        )
    folders = {code: MODELS / code for code in LANGUAGES} | _folders(MODELS) | own
    return {code: open_export(folder, code) for code, folder in folders.items()}


def export_named(code: str, override: Path | None = None) -> Export:
    exports = open_exports(override)
    if code.lower() not in exports:
        raise BadInput(f"“{code}” is no language here. Choose from {', '.join(exports)}.")
    return exports[code.lower()]
