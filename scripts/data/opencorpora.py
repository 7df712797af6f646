"""OpenCorpora's dictionary, as pymorphy packs it, with its forms in Apertium's tags."""

import json
import tempfile
from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping

from dawg_python import RecordDAWG

from scripts.data.apertium import Form
from scripts.data.sources import Source

# In the order that Apertium gives them. The first that a form has is its word class.
_TAGS = {
    "Name": "np", "Surn": "np", "Patr": "np", "Geox": "np", "Orgn": "np", "Trad": "np", "NOUN": "n",
    "Apro": "det", "ADJF": "adj", "ADJS": "adj", "COMP": "adv", "INFN": "vblex", "VERB": "vblex",
    "GRND": "vblex", "PRTS": "vblex", "PRTF": "vblex pp", "NUMR": "num", "ADVB": "adv",
    "PRED": "adv", "PRCL": "adv", "NPRO": "prn", "PREP": "pr", "CONJ": "cnjcoo", "INTJ": "ij",
    "Supr": "sup", "ms-f": "mf", "GNdr": "GD", "masc": "m", "femn": "f", "neut": "nt", "sing": "sg",
    "plur": "pl", "nomn": "nom", "gent": "gen", "gen2": "gen", "datv": "dat", "accs": "acc",
    "ablt": "ins", "loct": "prp", "loc2": "prp",
}  # fmt: skip
# Mistakes, distortions, and forms that are old, informal, poetic or cut short.
_UNWANTED = frozenset("Erro Dist Arch Infr Abbr Init Hypo Cmp2 V-oy V-ey V-be V-bi V-ie".split())
_PREFIXES = ("", "по", "наи")
# Per million words: a lexeme needs one spelling that is in use, or a common word before its hyphen.
_IN_USE, _COMMON = 0.03, 1


def _in_apertium(grammemes: str) -> tuple[str, ...]:
    own = set(grammemes.replace(" ", ",").split(","))
    tags = " ".join(tag for grammeme, tag in _TAGS.items() if grammeme in own).split()
    return tuple(tags) if _UNWANTED.isdisjoint(own) else ()


class OpenCorpora:
    def __init__(self, package: Source, counts: Mapping[str, float]) -> None:
        self._package = package
        with tempfile.NamedTemporaryFile() as file:
            file.write(package.read("/words.dawg"))
            file.flush()
            words = RecordDAWG(">HH").load(file.name)
        dots = words.compile_replaces({"е": "ё"})
        # The counts, with each е that can only be ё read as that.
        self.uses = defaultdict[str, float](float)
        self._found: list[tuple[str, int, int]] = []
        for spelling, count in counts.items():
            found = words.similar_items(spelling, dots) if count >= _IN_USE else ()
            self.uses[found[0][0] if found else spelling] += count
            self._found += [(word, *each) for word, places in found for each in places]
            # The counts cut a word at its hyphen: пресс-релиз.
            longer = words.items(f"{spelling}-") if count >= _COMMON else ()
            self._found += [(word, *place) for word, place in longer]

    def _paradigms(self) -> Iterator[list[tuple[str, str, tuple[str, ...]]]]:
        """The prefix, suffix and tags of each form."""
        suffixes = json.loads(self._package.read("data/suffixes.json"))
        tags = [*map(_in_apertium, json.loads(self._package.read("-opencorpora-int.json")))]
        numbers = iter(array("H", self._package.read("/paradigms.array")))
        for _ in range(next(numbers)):
            size = next(numbers) // 3
            columns = [[next(numbers) for _ in range(size)] for _ in range(3)]
            yield [(_PREFIXES[p], suffixes[s], tags[t]) for s, t, p in zip(*columns, strict=True)]

    def forms(self) -> Iterator[Form]:
        paradigms, lexemes = list(self._paradigms()), set()
        for word, number, place in self._found:
            prefix, suffix, _ = paradigms[number][place]
            lexemes.add((word.removeprefix(prefix).removesuffix(suffix), number))
        for stem, number in sorted(lexemes):
            forms = [(p + stem + s, tags) for p, s, tags in paradigms[number] if tags]
            for text, tags in forms:
                # A verb is cited by its infinitive, which pymorphy puts first.
                case = str.title if tags[0] == "np" else str
                yield Form(case(text), case(forms[0][0]), tags, False)
