"""What a folder says of itself, and the error for one that cannot be used."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from genus.languages import LANGUAGES, Description
from genus.locations import MODELS

FORMAT_VERSION = 3
MANIFEST = "manifest.json"


class BrokenExport(Exception):
    """A missing or damaged export. The message names the command that rebuilds it."""


@dataclass(frozen=True)
class Credit:
    """A source, as /about names it."""

    name: str
    licence: str
    version: str = ""
    credit: str = ""
    url: str = ""


@dataclass(frozen=True)
class Score:
    """An accuracy as exports store it: with its 95% interval, and how many were judged."""

    accuracy: float
    low: float
    high: float
    n: int


@dataclass(frozen=True, kw_only=True)
class PartRecord:
    command: str
    seed: int | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    sources: tuple[Credit, ...]
    # The fingerprint of the lexicon that it was made from; None if it needs no particular one.
    lexicon: str | None
    # Name -> hash.
    files: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class Manifest:
    format: int
    # Format 1 had none: its languages were those with hooks.
    language: Description | None = None
    parts: dict[str, PartRecord]


@dataclass(frozen=True)
class _Version:
    format: int


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def broken(folder: Path, cause: str, command: str | None = None) -> BrokenExport:
    shipped = LANGUAGES.get(folder.name)
    own = folder.name
    own = own if folder.parent == MODELS else f"FILE --code {own} --name NAME --out {folder.parent}"
    command = command or f"python -m scripts.train {shipped.slug if shipped else own}"
    return BrokenExport(
        f"The export in {folder} cannot be used: {cause}. "
        f"Rebuild it from a checkout with: {command}"
    )


def read_manifest(folder: Path) -> Manifest:
    try:
        content = (folder / MANIFEST).read_bytes()
        version = msgspec.json.decode(content, type=_Version).format
        if version > FORMAT_VERSION:
            raise BrokenExport(
                f"The export in {folder} has format {version}, and this Genus reads formats up to "
                f"{FORMAT_VERSION}: upgrade Genus to serve it."
            )
        return msgspec.json.decode(content, type=Manifest)
    except (OSError, msgspec.DecodeError):
        raise broken(folder, f"{MANIFEST} is missing or damaged") from None
