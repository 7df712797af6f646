"""Why a phrase is corrected, in a learner's words."""

from collections.abc import Callable, Iterator

from genus.analysis.corrections import Correction
from genus.analysis.mistakes import Mistake, is_only_shape
from genus.analysis.phrases import Sentence
from genus.languages import Language
from genus.languages.grammar import BARE
from genus.lookup.headwords import article_of, headword_of, with_articles

Write = Callable[[str], str]


def takes(language: Language, preposition: str, write: Write) -> str:
    grammar = language.grammar
    cases = {slot.case for slot in grammar.standard_prepositions[preposition]}
    return f"“{write(preposition)}” takes the {grammar.case_names(cases)}."


def explanation(language: Language, correction: Correction, write: Write) -> str:
    *_, sentence, mistake = correction
    if language.grammar.sounds and is_only_shape(sentence, mistake):
        return _shape(sentence, mistake, write)
    reasons = _noun(language, mistake, write), *_case(language, sentence, mistake, write)
    return " ".join((*reasons, *(_forms(sentence, mistake, write) if mistake.is_sure else ())))


def _shape(sentence: Sentence, mistake: Mistake, write: Write) -> str:
    """Where gender and number are right, but not the form that a neighbour asks for."""
    changes, place = mistake.changes, max(mistake.changes)
    old, new = (write(each).replace("'", "’") for each in (sentence.key(place), changes[place]))
    if not new:
        return (
            f"“{write(sentence.key(place - 1))}” and “{old}” join as “{write(changes[place - 1])}”."
        )
    grammar, following = sentence.grammar, sentence.after(place)
    written, right = map(grammar.unfused, (sentence.key(place), changes[place].split()[-1]))
    for plain in grammar.unchanged.get(right, ()):
        if (sound := grammar.sound(plain, following)) and sound.changes[plain] == right:
            return f"Before {sound.name}, “{old}” becomes “{new}”."
    sounds = (it.in_full or it.name for it in grammar.sounds if written in it.changes.values())
    return f"“{old}” stands only before {', or before '.join(sounds)}."


def _noun(language: Language, mistake: Mistake, write: Write) -> str:
    phrase, noun, slot, changes, _ = mistake
    entry, gender = noun.entry, language.gender_names[slot.gender]
    if not noun.is_noun:
        return f"“{write(entry.noun)}” is {gender}{' plural' * slot.plural}."
    if slot.plural:
        # Where all plurals have one article, their gender plays no part.
        shown = language.grammar.file.predicates_agree
        form = noun.form if noun.inflected else changes.get(phrase.head, noun.form)
        return f"“{write(form)}” is {f'{gender} ' * shown}plural."
    article = article_of(language, entry, slot.gender)
    said = f"“{write(entry.noun)}” is {gender}: {write(with_articles([article], entry.noun))}."
    said = f"{said} {language.disguise(slot.gender, article)}".strip()
    # What was written may be right after all, for another noun.
    twins = (it.reading for it in phrase.senses if it.fit not in ("", "wrong") and it.agrees)
    other = next((it.entry for it in twins if it.is_twin_of(noun) and it is not noun), None)
    if other and other.meaning and slot.gender not in other.genders:
        return f"{said} Only {write(headword_of(language, other))} means “{other.meaning}”."
    return said


def _case(language: Language, sentence: Sentence, mistake: Mistake, write: Write) -> Iterator[str]:
    grammar, phrase, case = language.grammar, mistake.phrase, mistake.slot.case
    if not case or language.case_word != "case" or min(mistake.changes) > phrase.head:
        return
    first = sentence.key(phrase.start)
    preposition = grammar.fusions.get(first, (first,))[0]
    cases = {slot.case for slot in grammar.standard_prepositions.get(preposition, grammar.slots)}
    verbs = [verb for verb, taken in sentence.verbs().items() if taken == case]
    if len(cases) < len(grammar.cases):
        yield takes(language, preposition, write)
    elif verbs:
        yield f"“{write(verbs[0])}” takes the {case}."
    is_judged = len(cases) > 1 and not verbs and mistake.is_sure
    if is_judged and (case != grammar.cases[0] or not sentence.priors.cited):
        # The tagger's own judgement; and two cases may want the same words.
        yield f"Here it is read as {case}."


def _forms(sentence: Sentence, mistake: Mistake, write: Write) -> Iterator[str]:
    grammar, (phrase, _, slot, changes, _) = sentence.grammar, mistake
    if phrase.head in changes and slot.case:
        yield f"The noun then has the form “{write(changes[phrase.head])}”."
    if any(word.endswith("'") for word in changes.values()):
        yield "Before a vowel sound, the article loses its own vowel."
    if max(changes) > phrase.head:
        yield "Its adjective must agree with it."
    elif len(grammar.declensions) > 1 and not changes.keys().isdisjoint(phrase.modifiers):
        words = [changes.get(place) or sentence.key(place) for place in phrase.determiners]
        after = f"After “{write(words[-1])}”" if words else "Without an article"
        ending = grammar.declensions[phrase.frame.declensions[0]][0][slot][0]
        shape = "has no ending" if ending == BARE else f"ends in -{ending}"
        if ending == BARE or any(word.endswith(ending) for word in changes.values()):
            yield f"{after}, an adjective then {shape}."
