"""Words to measure on: real nouns in a seeded order, one in five altered so that it is unlisted."""

import random
from collections.abc import Iterator

from app.exports import Export
from app.lexicon import lexicon_of

_UNLISTED_SHARE = 0.2


def fresh_words(export: Export, seed: int = 0) -> Iterator[str]:
    """No word comes twice. Once the dictionary is used up, every word is an altered one."""
    generator = random.Random(seed)
    nouns = [e.noun for e in lexicon_of(export) if e.noun.isalpha() and len(e.noun) > 3]
    generator.shuffle(nouns)
    listed, seen = iter(nouns), set(nouns)
    while True:
        word = next(listed, None) if generator.random() > _UNLISTED_SHARE else None
        if word is None:
            first, second = generator.sample(nouns, 2)
            word = first[: len(first) // 2] + second[len(second) // 2 :]
            if word in seen:
                continue
            seen.add(word)
        yield word
