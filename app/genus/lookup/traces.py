"""An answer's curves, and what can be said of each."""

from collections.abc import Sequence
from typing import NamedTuple

from genus.exports import Export
from genus.languages import Language
from genus.languages.letters import sounds
from genus.lexicon.endings import counts_along
from genus.lookup.answers import Answer
from genus.networks.curves import Curve, curves_of, paper_twin, settles_at
from genus.networks.symbols import reads_backward, reads_sound, symbols_for
from genus.networks.transcription import transcribe
from genus.output.tables import Table, Value, percent
from genus.refusals import BadInput

# A share of fewer nouns says little, and in the end is only the noun itself.
_FEWEST_FOR_A_SHARE = 5


class Trace(NamedTuple):
    """A curve, ready to be shown."""

    language: Language
    curve: Curve
    # Its symbols in reading order, in the script that was typed.
    labels: Sequence[str]
    gender: str
    settles: int
    # How many symbols the noun's suffix has; 0 when none is known.
    suffix_length: int
    backward: bool
    sound: bool
    # Where it reads letters backward: after each, every gender's nouns with the ending so far.
    endings: Sequence[Sequence[int]]

    @property
    def leftward(self) -> bool:
        """Whether it reads from right to left across the page. Sounds are written in IPA."""
        return self.backward != (self.language.direction == "rtl" and not self.sound)

    def shares(self) -> list[float]:
        """After each letter, how many of the nouns with that ending have the network's gender."""
        place = self.language.genders.index(self.gender)
        totals = zip(self.endings, map(sum, self.endings), strict=True)
        return [counts[place] / total for counts, total in totals if total >= _FEWEST_FOR_A_SHARE]

    def is_ending(self, step: int) -> bool:
        """Whether what has been read is an ending that some noun has, and so has a page."""
        listed = step <= len(self.endings) and any(self.endings[step - 1])
        return listed and self.labels[step - 1] not in " -'"

    def read_so_far(self, step: int) -> str:
        """The first `step` symbols read, as they stand in the word."""
        read, partial = self.labels[:step], step < len(self.labels)
        text = "".join(reversed(read) if self.backward else read)
        if partial:
            text = f"-{text}" if self.backward else f"{text}-"
        return f"/{text}/" if self.sound else text


def transcription_of(export: Export, answer: Answer) -> str:
    """The dictionary's, else a generated one; empty where there is neither."""
    return answer.entry.ipa or transcribe(export, answer.noun)


def network_named(export: Export, model: str, training: str = "") -> str:
    """One of the language's models, or its twin that was trained as in the paper, if it has one."""
    language = export.language
    if model not in language.models:
        raise BadInput(f"The {language.name} models are: {', '.join(language.models)}.")
    if training not in ("", "paper"):
        raise BadInput("“training” must be paper, or left out.")
    return (training and paper_twin(export, model)) or model


def exact_network(export: Export, model: str, training: str) -> str:
    """For a table that will be cited: no other network stands in for a missing twin."""
    network = network_named(export, model, training)
    if training and network == model:
        raise BadInput(f"The {export.language.name} {model} model has only one training.")
    return network


def _leads_from(curve: Curve) -> int:
    """The step from which the winner leads to the end. A curve may be near its end before that."""
    steps = enumerate(zip(curve.p[curve.gender], *curve.p.values(), strict=True))
    return 1 + max((step for step, (own, *every) in steps if own < max(every)), default=0)


def trace_of(export: Export, model: str, answer: Answer, ipa: str) -> Trace:
    language, entry = export.language, answer.entry
    # A phrase goes by its first noun, unless the networks were scored on all of it.
    noun = (not entry.split and answer.first_noun) or entry.noun
    (curve,) = curves_of(export, model, [symbols_for(language, model, noun, ipa)])
    labels, sound, backward = curve.symbols, reads_sound(model), reads_backward(model)
    if answer.typed.second_script:
        labels = tuple(map(answer.written, labels))
    if sound:
        suffix = len(sounds(entry.suffix_ipa)) if ipa.endswith(entry.suffix_ipa) else 0
    else:
        suffix = len(language.letters(entry.suffix))
    endings = counts_along(export, curve.symbols) if backward and not sound else ()
    settles = max(settles_at(curve), _leads_from(curve))
    return Trace(language, curve, labels, curve.gender, settles, suffix, backward, sound, endings)


def trace_table(trace: Trace) -> Table:
    """Step 0 is the prior."""
    names, shares = trace.language.gender_names, [None, *trace.shares()]
    shares += [None] * (len(trace.labels) + 1 - len(shares))
    rows: list[list[Value]] = [
        [step, symbol, *(percent(p[step]) for p in trace.curve.p.values()), percent(shares[step])]
        for step, symbol in enumerate([None, *trace.labels])
    ]
    real = f"Nouns with the ending that are {names[trace.gender]}"
    return Table("", ["Step", "Symbol", *names.values(), real], rows)
