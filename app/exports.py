"""Reading one language's folder of models.

A folder is made of parts (lexicon, networks, guesser, ...). Its manifest lists each part's files
with their hashes, and the command that rebuilds it.
"""

import hashlib
from functools import cached_property
from pathlib import Path
from typing import Any

import orjson

from app.languages import LANGUAGES, Language
from app.locations import MODELS

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
# How `genus serve --models` reaches its worker processes.
MODELS_VARIABLE = "GENUS_MODELS"
PARTS = ("lexicon", "networks", "study", "guesser", "sheets")
_LARGE = 200_000
_RECORD = {"command", "lexicon", "files", "sources"}


class BrokenExport(Exception):
    """A missing or damaged export. The message names the command that rebuilds it."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Export:
    """The handle that every loader takes. Loaders cache on it, so each file is read once."""

    def __init__(self, language: Language, folder: Path) -> None:
        self.language = language
        self.folder = folder
        self._held: dict[str, bytes] = {}

    @cached_property
    def parts(self) -> dict[str, dict[str, Any]]:
        try:
            manifest = orjson.loads((self.folder / MANIFEST).read_bytes())
            version, parts = manifest["format"], dict(manifest["parts"])
        except (OSError, ValueError, KeyError, TypeError):
            raise self._broken(f"{MANIFEST} is missing or damaged") from None
        if version != FORMAT_VERSION:
            raise self._broken(f"it has format {version}, and this Genus reads {FORMAT_VERSION}")
        if not all(isinstance(part, dict) and part.keys() >= _RECORD for part in parts.values()):
            raise self._broken(f"{MANIFEST} is damaged")
        return parts

    @property
    def needed_parts(self) -> list[str]:
        return [name for name in PARTS if name != "study" or self.language.has_study]

    def has(self, name: str) -> bool:
        return any(name in part["files"] for part in self.parts.values())

    def read(self, name: str) -> bytes:
        """A file's content, checked against the manifest."""
        if name in self._held:
            # A large file has one loader, which keeps what it needs of it.
            return self._held.pop(name) if len(self._held[name]) > _LARGE else self._held[name]
        part = next((part for part in self.parts.values() if name in part["files"]), None)
        if part is None:
            raise self._broken(f"it has no {name}")
        try:
            content = (self.folder / name).read_bytes()
        except OSError:
            raise self._broken(f"{name} is missing", part["command"]) from None
        if digest(content) != part["files"][name]:
            raise self._broken(f"{name} is damaged", part["command"])
        return content

    def json(self, name: str) -> Any:
        return orjson.loads(self.read(name))

    def check(self, name: str) -> None:
        """Raise unless the part is whole, and was made from the lexicon that is in the folder."""
        if name not in self.parts or "lexicon" not in self.parts:
            raise self._broken(f"its {name} part is missing")
        for file in self.parts[name]["files"]:
            self.read(file)
        if self.parts[name]["lexicon"] not in (None, self.parts["lexicon"]["lexicon"]):
            raise self._broken(f"its {name} part was made from another lexicon")

    def is_sound(self, name: str) -> bool:
        try:
            self.check(name)
        except BrokenExport:
            return False
        return True

    def verify(self) -> None:
        for name in dict.fromkeys((*self.needed_parts, *self.parts)):
            self.check(name)

    def hold(self) -> None:
        """Read every file now, so that retraining cannot change it under a running server."""
        self._held = {name: self.read(name) for p in self.parts.values() for name in p["files"]}

    def _broken(self, cause: str, command: str | None = None) -> BrokenExport:
        command = command or f"python -m scripts.train {self.language.slug}"
        return BrokenExport(
            f"The {self.language.name} export in {self.folder} cannot be used: {cause}. "
            f"Rebuild it from a checkout with: {command}"
        )


def open_exports(override: Path | None = None) -> dict[str, Export]:
    """Every language's export. A language folder in `override` replaces the shipped one."""
    replaced = {code for code in LANGUAGES if override and (override / code).is_dir()}
    if override and not replaced:
        raise BrokenExport(
            f"{override} holds no language folder ({', '.join(LANGUAGES)}). "
            f"Make one with: python -m scripts.train french --out {override}"
        )
    return {
        code: Export(language, (override if override and code in replaced else MODELS) / code)
        for code, language in LANGUAGES.items()
    }
