"""Several words that are cited as one noun: New York, die Tomaten Suppe, machine à laver."""

from dataclasses import replace

from genus.analysis.agreement import FITS, Frame, Sense
from genus.analysis.compounding import joined
from genus.analysis.phrases import NOMINAL, Phrase, Sentence
from genus.analysis.priors import CERTAIN, EVERYDAY
from genus.analysis.reader import Reader
from genus.analysis.tokens import joins


def words_of_noun(
    reader: Reader, sentence: Sentence, phrase: Phrase, frame: Frame
) -> tuple[int, int, list[Sense]]:
    """The first and last place of a noun that may have been typed apart, and its senses."""
    head, last = phrase.head, len(sentence.tokens) - 1
    priors = sentence.priors._replace(noun=CERTAIN)
    alone = reader.senses_or_guess(sentence.tokens[head].word, frame, priors)
    lead, end = alone[0].reading, head
    while sentence.is_a(end + 1, *NOMINAL) and sentence.spellings[end + 1].is_word:
        end += 1
    if end > head and (
        lead.source == "guess" or (alone[0].fit == "wrong" and lead.uses < EVERYDAY)
    ):
        # An unknown name goes on: New York, la Game Boy.
        name = " ".join(token.word for token in sentence.tokens[head : end + 1])
        return head, end, reader.senses_or_guess(name, frame, priors)
    options = [(head, head, alone)]
    # Its first word may have been taken for a verb: porte trottinette.
    if head == last - 1 or (head == last and sentence.is_a(last - 1, *NOMINAL, "verb")):
        options.insert(end < last, (last - 1, last, _as_one(reader, sentence, frame)))
    if head == end - 1 and sentence.grammar.file.head == "last":
        # The second heads the two, unless it may be the first's genitive: taj tenis klub.
        senses = reader.senses_or_guess(sentence.tokens[end].word, frame, priors)
        second = senses[0].reading
        owns = second.inflected and any(slot.case == "genitive" for slot in second.slots)
        if second.word_class == "noun" and not owns:
            options.insert(len(options) - 1, (end, end, senses))
    return min((it for it in options if it[2]), key=lambda it: FITS.index(it[2][0].fit))


def _as_one(reader: Reader, sentence: Sentence, frame: Frame) -> list[Sense]:
    """The last two words, if they lack their hyphen or should be solid."""
    solid, (one, other) = reader.language.last_part_decides, sentence.spellings[-2:]
    word = one.text + other.lower if solid else f"{one.text}-{other.text}"
    found = reader.senses(reader.spelling(word), frame, sentence.priors)
    nouns = [it for it in found if it.reading.entry.genders and (solid or joins(it.reading.form))]
    # Any two nouns could be a compound, but ein Tasse Kaffee is none.
    is_apart = not frame.determiner or any(it.is_listed and not it.inflected for it in one.nouns)
    return [] if nouns and nouns[0].reading.source == "compound" and is_apart else nouns


def is_complement(sentence: Sentence, start: int) -> bool:
    """Whether the words from here on all belong to the noun before."""
    if start == len(sentence.tokens):
        return True
    inner = {
        it
        for each in sentence.phrases
        for it in (*range(each.start, each.head + 1), *each.following)
    }
    # An article opens another phrase, unless that names an owner: die Farbe des Himmels.
    senses = [it for each in sentence.phrases if each.start == start for it in each.senses[:1]]
    owns = any(slot.case == "genitive" for it in senses if it.agrees for slot in it.slots)
    is_fused = sentence.key(start) in sentence.grammar.fusions
    is_article = sentence.is_determiner(start) and not (is_fused or owns)
    last = len(sentence.tokens) - 1
    return not is_article and all(
        place in inner
        or sentence.is_a(place, "adjective", "numeral")
        or sentence.tokens[place].word.isupper()
        or (sentence.is_a(place, "preposition", "adverb") and place < last)
        or (sentence.is_a(place, "verb") and sentence.is_a(place - 1, "preposition"))
        for place in range(start, last + 1)
    )


def with_complement(
    reader: Reader, sentence: Sentence, phrase: Phrase, senses: list[Sense], word: str, rest: str
) -> list[Sense]:
    """The noun and the words after it as one. None where those words would have to change."""
    allowed = [sentence.allowed(place) or senses[0].slots for place in phrase.following]
    # An adjective agrees, so the singular of voitures rouges cannot be had by changing one word.
    grammar = sentence.grammar
    changes = grammar.file.adjectives_follow and not rest.startswith(grammar.links)
    is_inflected = senses[0].reading.inflected
    if (changes and is_inflected) or (
        allowed and (is_inflected or sentence.priors.requires_citation)
    ):
        return []
    found = []
    for each in senses:
        if each.reading.word_class == "noun" and not any(map(each.slots.isdisjoint, allowed)):
            made = joined(
                reader.language, f"{word} {rest}", each.reading, each.reading.uses, back=f" {rest}"
            )
            made.entry = replace(made.entry, plurals=()) if changes else made.entry
            found.append(replace(each, reading=made))
        elif each is senses[0]:
            break
    return found
