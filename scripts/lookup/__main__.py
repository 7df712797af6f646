"""python -m scripts.lookup de: how often typed text is misread."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from genus.exports import MODELS_VARIABLE, Export, open_exports
from scripts.data.treebanks import TEST, sentences_of
from scripts.intervals import score
from scripts.lookup import measures, phrases, sweeps


def _on_treebank(export: Export, test: bool) -> Iterator[tuple[str, list[str]]]:
    code = export.language.code
    sentences = [each.tokens for each in sentences_of(code, "test" if test else "validation")]
    found = [phrase for sentence in sentences for phrase in phrases.phrases(sentence)]
    whole = [phrase for phrase in found if not phrase.pair]
    yield "Alarms on pairs", measures.alarms(export, [it.text for it in found if it.pair])
    yield "Alarms on phrases", measures.alarms(export, [it.text for it in whole])
    for name, typing in measures.TYPINGS.items():
        yield (
            f"Alarms on phrases, {name}",
            measures.alarms(export, [typing(it.text) for it in whole]),
        )
    yield "Another gender than the treebank’s", measures.other_genders(export, whole)
    nouns = [noun for sentence in sentences for noun in phrases.nouns(sentence)]
    yield "Nouns as they stand, without their gender", measures.ungendered(export, nouns, False)
    yield "The same, or behind another word class", measures.ungendered(export, nouns, True)
    usual = Counter(gender for _, gender in nouns).most_common(1)[0][0]
    yield "The same, always given one gender", [form * (it != usual) for form, it in nouns]
    words = sorted({word for each in sentences for word in phrases.verbs_and_adverbs(each)})
    yield "Verbs and adverbs as nouns, all", measures.made_nouns(export, words)
    words = [word for word in words if not measures.is_headword(export, word)]
    yield "Verbs and adverbs as nouns, no headwords", measures.made_nouns(export, words)


def _on_lexicon(export: Export, test: bool) -> Iterator[tuple[str, list[str]]]:
    entries = measures.held_out(export, test)
    yield "Wrong articles let pass", measures.excused(export, entries)
    yield "Wrong cells by analogy", measures.misguessed_cells(export, entries)


def main(
    code: str,
    test: Annotated[
        bool, typer.Option(help="Score the test data, not the development data")
    ] = False,
    sweep: Annotated[bool, typer.Option(help="Sweep the commonest nouns instead")] = False,
    misses: Annotated[int, typer.Option(help="How many of the commonest misses to list")] = 0,
    models: Annotated[Path | None, typer.Option(envvar=MODELS_VARIABLE)] = None,
) -> None:
    export = open_exports(models)[code]
    on_treebank = _on_treebank(export, test) if code in TEST else ()
    for name, faults in (
        sweeps.all_sweeps(export) if sweep else chain(on_treebank, _on_lexicon(export, test))
    ):
        rate = score(sum(map(bool, faults)), len(faults))
        interval = f"{rate['low']:.1%} to {rate['high']:.1%}"
        print(f"{name}: {rate['accuracy']:.1%} ({interval}) of {len(faults):,}")
        for fault, count in Counter(filter(None, faults)).most_common(misses):
            print(f"    {count} {fault}")


if __name__ == "__main__":
    typer.run(main)
