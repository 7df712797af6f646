"""Real written text, from Universal Dependencies: its sentences, and tables of its nouns."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import conllu

from scripts.data.sources import Source
from scripts.intervals import score


def _source(name: str, commit: str, licence: str, file: str, sha256: str) -> Source:
    url = f"https://raw.githubusercontent.com/UniversalDependencies/UD_{name}/{commit}/{file}"
    credit = "Universal Dependencies and the treebank's annotators"
    return Source(f"UD {name}", commit, "url", f"ud/{file}", sha256, licence, credit, url)


_GSD = ("German-GSD", "297fcf350481058d0737a27f0f8fd03b2eadd67a", "CC BY-SA 4.0")
_SEQUOIA = ("French-Sequoia", "f5b049600c89d2cf15ebbec860f75d703884d32b", "LGPL-LR")
_FRENCH_GSD = ("French-GSD", "830e2782304af08b3cc1c9250475343e04274d81", "CC BY-SA 4.0")
_STORIES = ("French-ParisStories", "c549ab63a3ac2af92ad9e87fff2b4f45742f2d42", "CC BY-SA 4.0")
_SET = ("Serbian-SET", "c88193deceecd1c5332f927c1aa0f888085f63f7", "CC BY-SA 4.0")
_CROATIAN = ("Croatian-SET", "54322513ea2a96eae0b974d1702d327d5785078f", "CC BY-SA 4.0")
_SPANISH_GSD = ("Spanish-GSD", "57c045644664e5c1e169263cc4e3b95e40c078ba", "CC BY-SA 4.0")
_MARKIT = ("Italian-MarkIT", "b01ee41ef48d6bca6bb392a79367a0f5b6ca3780", "CC BY 4.0")
_PARLAMINT = ("Italian-ParlaMint", "fb2c561fb1824ccf28f7dd7228d6d69a5b0e1394", "CC BY-SA 4.0")
_TALBANKEN = ("Swedish-Talbanken", "30067217d275233ed460d0c0abafeaf22d63a3d2", "CC BY-SA 4.0")
_RUSSIAN_GSD = ("Russian-GSD", "5400f2fd7264b7699727bb61b09f53841899df26", "CC BY-SA 4.0")
_TAIGA = ("Russian-Taiga", "3c64a056edcd5c6e2c29b3724d973729c354e016", "CC BY-SA 4.0")
_HASHES = {
    "ru_gsd-ud-dev": "e3e3d4e8d1d7544e531b2b81ae64257efacc97f93276ce6d2ce52fd1de052fa2",
    "ru_gsd-ud-test": "f26e022329162a1c6306f76644d06f770f1572501755421165387137fe63138d",
    "ru_taiga-ud-dev": "d1497731d5cb7162530eb7b278423a103412efa678096f7d456cb57088e12332",
    "ru_taiga-ud-test": "dec224e1e892153a8a4c83a905d7613c4a318e3e726d96551001eecea4aba3df",
    "sv_talbanken-ud-dev": "31917fc04cfe9ef7ce8c11ed8570b739a0cefdcda5e06ff93207e6d84f37117b",
    "sv_talbanken-ud-test": "b8909c4f5f2c64b3cee251de7004fa293717d309e54ca59d149a61d75e8571d7",
    "es_gsd-ud-dev": "d5018974cb6a4adb03435f76ac4914a388f4fc763b35b6c4a6a2dc27874b0dff",
    "es_gsd-ud-test": "37612cb7cc13eab62e6f95b06504a31f252ecc56acb52a06d142bf872318b872",
    "it_markit-ud-train": "4f6fc3423acb00d49e1e167bd21b11ebbc23e22275fd6f5eeb4d75cfbbccc5c6",
    "it_markit-ud-dev": "633b6186f47ecfebfcff4ff9c7e19a0cbffd1f655f14fc1e9265b12bda597f97",
    "it_parlamint-ud-train": "2b83d41e5eacfab1511245e9032a12a412d273cbb153bcdef2cc5ac793d91aea",
    "it_parlamint-ud-test": "aa0e0fc94683fef4d4ee73a387e747c31b1639c1123570b4a536174af2327229",
    "de_gsd-ud-dev": "00431f2624cbbf66796c097a9303bbc8f8e8ca88ef35c4c5664aa396b2d674c9",
    "de_gsd-ud-test": "bceb8e867ba3ee7f1449d44fb31538d63a514f07e6763e7d9a5ffe794407bed4",
    "fr_sequoia-ud-train": "56424954edf9d20a4d1184e37bfe931fb7c64da82bf2a587b4f35b828d79d767",
    "fr_sequoia-ud-test": "a650e7a223fe191009ded17cedae740659449be20354bd68205c376de4ddef2d",
    "fr_gsd-ud-dev": "3e7531b645e5bd6fe37bb619cdd8292e87f5937e64cd8627b4094324eb830e6b",
    "fr_parisstories-ud-train": "59dde22a4454636f19f61472a67e51c6d81b43bc8aa5cd6677a6a9c19dfd49b7",
    "fr_parisstories-ud-dev": "ac49efe3d2e2fe7479225a09ec45ad4fe1eaafb8fb1180f274a04789006cd29b",
    "sr_set-ud-dev": "f324dad34c78d239261ffdf1d9d7e69dd47ec51640db5b8377dd2fbd5ef5138f",
    "hr_set-ud-dev": "2e35eacb1790428860bb0ab4d7ff2b9537146d53093e72e4a4ce4e7f512ff2d4",
}


def _file(treebank: tuple[str, str, str], name: str) -> Source:
    return _source(*treebank, f"{name}.conllu", _HASHES[name])


# To learn from and choose settings on.
TRAINING = {
    "de": [_file(_GSD, "de_gsd-ud-dev")],
    "fr": [
        _file(_SEQUOIA, "fr_sequoia-ud-train"),
        _file(_FRENCH_GSD, "fr_gsd-ud-dev"),
        _file(_STORIES, "fr_parisstories-ud-train"),
        _file(_STORIES, "fr_parisstories-ud-dev"),
    ],
    "sr": [_file(_SET, "sr_set-ud-dev"), _file(_CROATIAN, "hr_set-ud-dev")],
    "es": [_file(_SPANISH_GSD, "es_gsd-ud-dev")],
    "it": [
        _file(_PARLAMINT, "it_parlamint-ud-train"),
        _file(_MARKIT, "it_markit-ud-train"),
        _file(_MARKIT, "it_markit-ud-dev"),
    ],
    "ru": [
        _file(_RUSSIAN_GSD, "ru_gsd-ud-dev"),
        _file(_TAIGA, "ru_taiga-ud-dev"),
        _file(_TAIGA, "ru_taiga-ud-test"),
    ],
    "sv": [_file(_TALBANKEN, "sv_talbanken-ud-dev")],
}
# To score. Of a file that is in both, this is the last third of its documents.
TEST = {
    "de": _file(_GSD, "de_gsd-ud-test"),
    "fr": _file(_SEQUOIA, "fr_sequoia-ud-test"),
    "sr": TRAINING["sr"][0],
    "es": _file(_SPANISH_GSD, "es_gsd-ud-test"),
    "it": _file(_PARLAMINT, "it_parlamint-ud-test"),
    "ru": _file(_RUSSIAN_GSD, "ru_gsd-ud-test"),
    "sv": _file(_TALBANKEN, "sv_talbanken-ud-test"),
}
CREDITS = {
    code: {"name": file.name.replace("-", " "), "licence": file.licence}
    for code, file in TEST.items()
}
# Validation takes every fifth run of this many sentences.
_RUN, _FOLDS = 20, 5
Part = Literal["train", "validation", "test"]
Item = TypeVar("Item")
_GENDERS = {"Masc": "m", "Fem": "f", "Neut": "n", "Com": "c"}


class Token(NamedTuple):
    """A word as it is written: im and du are one determiner, and dámelo is one verb."""

    form: str
    word_class: str
    gender: str
    # As the treebank writes it: Dat. Empty where it gives none.
    case: str
    plural: bool
    number: int
    head: int


def is_case(name: str, label: str) -> bool:
    """Whether a treebank's label stands for this case of a grammar."""
    return ("locative" if name == "prepositional" else name)[:3] == label.lower()


class Sentence(NamedTuple):
    text: str
    tokens: list[Token]
    begins_document: bool


def read_sentences(path: Path) -> list[Sentence]:
    return [
        Sentence(each.metadata.get("text", ""), list(_tokens(each)), "newdoc id" in each.metadata)
        for each in conllu.parse(path.read_text(encoding="utf-8"))
    ]


def share_of(items: Sequence[Item], part: Part) -> list[Item]:
    """Of training data: what settings are chosen on, or the rest."""
    held = part == "validation"
    return [it for place, it in enumerate(items) if (place // _RUN % _FOLDS == 0) == held]


def sentences_of(code: str, part: Part, sources: Sequence[Source] = ()) -> list[Sentence]:
    """Of all the language's files, or of `sources`."""
    found = []
    for source in [TEST[code]] if part == "test" else sources or TRAINING[code]:
        sentences = read_sentences(source.path())
        if source == TEST[code] and source in TRAINING[code]:
            starts = [place for place, each in enumerate(sentences) if each.begins_document]
            cut = starts[len(starts) * 2 // 3]
            sentences = sentences[cut:] if part == "test" else sentences[:cut]
        found += sentences if part == "test" else share_of(sentences, part)
    return found


def _tokens(sentence: conllu.TokenList) -> Iterator[Token]:
    fused, last, verb = "", 0, ""
    for token in sentence:
        number = token["id"]
        if isinstance(number, tuple):
            fused, last = (token["form"], number[2]) if number[1] == "-" else (fused, last)
        elif number < last:
            verb = verb or token["upos"] * (token["upos"] in ("VERB", "AUX"))
        else:
            form, features = fused if number == last else token["form"], token["feats"] or {}
            gender, case = _GENDERS.get(features.get("Gender", ""), ""), features.get("Case", "")
            if token["upos"] == "NOUN" and "Definite" in features:
                # A suffixed article stands where other languages have their cases.
                case = features["Definite"] * (case == "Nom")
            if token["upos"] == "PRON" and "Poss" in features and token["head"] > number:
                # The Swedish treebank's possessives are pronouns even before their noun.
                token["upos"] = "DET"
            plural = features.get("Number") == "Plur"
            yield Token(form, verb or token["upos"], gender, case, plural, number, token["head"])
            verb = ""


class TreebankNoun(NamedTuple):
    lemma: str
    gender: str
    tokens: int


def treebank(code: str) -> list[TreebankNoun] | None:
    """A language's table, commonest noun first, or None when it is absent. Never for training.

    The tables have no address to download them from, so they are read from GENUS_DATA.
    """
    folder = os.environ.get("GENUS_DATA")
    path = Path(folder or "") / f"treebank-{code}.tsv"
    if not folder or not path.is_file():
        return None
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:])
    return [TreebankNoun(lemma, gender, int(count)) for lemma, gender, count in rows]


def agreement(nouns: Iterable[TreebankNoun], gender_of: Callable[[str], str]) -> dict[str, float]:
    """The share of tokens to which `gender_of` gives the treebank's gender, with its interval."""
    judged = [(noun.tokens, gender_of(noun.lemma) == noun.gender) for noun in nouns]
    return score(sum(tokens for tokens, right in judged if right), sum(t for t, _ in judged))
