"""What each model reads: a noun's letters or sounds, forward or backward."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from genus.languages import Language
from genus.languages.letters import sounds

Symbols = tuple[str, ...]
UNKNOWN = 0
# Ends the name of a backward model's twin, trained as in the French study: on the last step only.
PAPER = "-paper"


def reads_sound(model: str) -> bool:
    return model.startswith("sound")


def reads_backward(model: str) -> bool:
    return "-backward" in model


@cache
def model_title(model: str) -> str:
    title = model.removesuffix(PAPER).replace("-", ", read ").capitalize()
    return f"{title}, trained as in the paper" if model.endswith(PAPER) else title


def symbols_for(language: Language, model: str, noun: str, ipa: str = "") -> Symbols:
    """The symbols in the order that the model reads them."""
    symbols = sounds(ipa) if reads_sound(model) else language.letters(noun)
    return symbols[::-1] if reads_backward(model) else symbols


class Vocabulary:
    def __init__(self, symbols: Iterable[str]) -> None:
        self.symbols = sorted(set(symbols))
        self._ids = {symbol: number for number, symbol in enumerate(self.symbols, UNKNOWN + 1)}
        self.off_keyboard = " ".join(symbol for symbol in self.symbols if not symbol.isascii())

    def __len__(self) -> int:
        return len(self.symbols) + 1

    def __contains__(self, symbol: str) -> bool:
        return symbol in self._ids

    def encode(self, symbols: Sequence[str]) -> list[int]:
        return [self._ids.get(symbol) or self._unaccented(symbol) for symbol in symbols]

    def _unaccented(self, symbol: str) -> int:
        return self._ids.get(unicodedata.normalize("NFD", symbol)[0], UNKNOWN)
