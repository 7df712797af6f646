"""The `study` part: every total that /fr/study shows, from the export's own networks."""

import pandas as pd

from app.exports import Export
from app.lexicon import lexicon_of
from app.networks.curves import curves_of
from app.networks.symbols import symbols_for
from app.studies.french import RESULTS
from app.studies.french.published import NAMED_ERRORS
from scripts.export import Part, to_json
from scripts.french import errors, performance, time_course
from scripts.french.nouns import BACKWARD, mistakes, noun_table
from scripts.options import Edition, Options


def train(export: Export, options: Options) -> Part:
    nouns, runs = noun_table(lexicon_of(export)), mistakes(export)
    wrong = pd.DataFrame({model: each[0] for model, each in runs.items()})
    test = nouns.loc[wrong.index]
    # The paper's totals are published with Genus and its rows may not be.
    on_paper = options.edition == Edition.paper
    may_name = NAMED_ERRORS if on_paper else set(test.noun[test.classroom])
    results = {
        "edition": options.edition,
        "sizes": performance.sizes(nouns),
        "accuracy": performance.accuracy(nouns, wrong),
        "agreement": performance.agreement(wrong),
        "frequency": performance.by_frequency(nouns, wrong),
        "runs": performance.stability(runs),
        "direction": performance.direction(nouns, wrong),
        "shared": errors.shared(test, wrong),
        "apart": errors.apart(test, wrong),
        "phonemes": errors.final_phonemes(test, wrong, may_name),
        "suffix_like": errors.suffix_like(test),
        "contrasts": errors.contrasts(lexicon_of(export)),
    }
    distinct = test.drop_duplicates("noun")
    for form, model in BACKWARD.items():
        sequences = [
            symbols_for(export.language, model, noun, "".join(sounds))
            for noun, sounds in zip(distinct.noun, distinct.sound, strict=True)
        ]
        curves = curves_of(export, model, sequences)
        results[form] = {
            "dispersion": time_course.dispersions(distinct, form, curves),
            "suffixes": time_course.suffixes(distinct, form),
            "boundaries": time_course.boundaries(distinct, form, curves),
        }
    return Part({RESULTS: to_json(results)}, {"edition": options.edition}, time_course.SEED)
