"""An export's parts and a way to read each of their files, for migrations to rearrange."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from genus.exports.manifest import PartRecord, broken, digest

# In place of the hash of a file that is made as it is read. It matches no content.
UNSTORED = ""


def read_stored(folder: Path, part: PartRecord, name: str) -> bytes:
    try:
        content = (folder / name).read_bytes()
    except OSError:
        raise broken(folder, f"{name} is missing", part.command) from None
    if digest(content) != part.files[name]:
        raise broken(folder, f"{name} is damaged", part.command)
    return content


@dataclass
class Contents:
    parts: dict[str, PartRecord] = field(default_factory=dict)
    # By the name of the file.
    readers: dict[str, Callable[[], bytes]] = field(default_factory=dict)

    def make(self, part: str, name: str, convert: Callable[..., bytes], *sources: str) -> None:
        """Let `name` be `convert` of the sources as they are now, if the export has them all."""
        if part in self.parts and self.readers.keys() >= set(sources):
            readers = [self.readers[source] for source in sources]
            self.readers[name] = lambda: convert(*(read() for read in readers))
            record = self.parts[part]
            self.parts[part] = replace(record, files=record.files | {name: UNSTORED})

    def drop(self, part: str, name: str) -> None:
        if self.readers.pop(name, None):
            files = {file: it for file, it in self.parts[part].files.items() if file != name}
            self.parts[part] = replace(self.parts[part], files=files)
