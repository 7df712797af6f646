"""A quiz with no memory: a round is replayed from its deck, its seed and the answers so far."""

import unicodedata
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from genus.classroom.practice.cards import ASKS_PLURAL, Card, card_of, has_plural
from genus.classroom.practice.decks import Noun
from genus.exports import Export
from genus.languages import Language
from genus.lexicon import Entry
from genus.networks.curves import curves_of
from genus.networks.symbols import symbols_for
from genus.refusals import BadInput
from genus.sheets import Rule, rule_for

MODEL = "spelling-backward"
# A missed noun comes back after this many others.
GAP = 3
MAX_ANSWERS = 1000
# How a typed plural is kept among the answers.
RIGHT, WRONG = "1", "0"


@dataclass(frozen=True)
class Question:
    entry: Entry
    card: Card


@dataclass(frozen=True)
class Turn:
    question: Question
    # A gender, or for a plural RIGHT or WRONG.
    given: str

    @property
    def right(self) -> bool:
        card = self.question.card
        return self.given in card.right if card.choices else self.given == RIGHT


@dataclass(frozen=True)
class Round:
    questions: Sequence[Question]
    turns: Sequence[Turn]
    # What is still to be answered, the next first.
    waiting: Sequence[Question]

    @property
    def first_tries(self) -> list[Turn]:
        """Only these count for the score."""
        first: dict[str, Turn] = {}
        for turn in self.turns:
            first.setdefault(turn.question.card.key, turn)
        return list(first.values())

    @property
    def is_repeat(self) -> bool:
        return any(turn.question is self.waiting[0] for turn in self.turns)


@dataclass(frozen=True)
class Result:
    """One noun's gender, as the learner, the sheet and the network answered it."""

    turn: Turn
    rule: Rule
    network: str

    @property
    def network_is_right(self) -> bool:
        return self.network in self.turn.question.card.right


def letters_of(language: Language) -> dict[str, str]:
    """Gender -> the letter that stands for it among the answers: its code, if all are letters."""
    own = set(language.genders) <= set(ascii_lowercase)
    return dict(zip(language.genders, language.genders if own else ascii_lowercase, strict=False))


def questions_on(
    export: Export,
    nouns: Sequence[Noun],
    size: str,
    plurals: bool = False,
    second_script: bool = False,
) -> list[Question]:
    """With `plurals`, each noun's plural is asked after its gender."""
    asked = []
    for pick, entry in nouns:
        asked.append((pick, entry))
        if plurals and has_plural(entry) and not pick.form:
            asked.append((pick._replace(form=ASKS_PLURAL), entry))
    questions = (Question(e, card_of(export, pick, e, size, second_script)) for pick, e in asked)
    return list({question.card.key: question for question in questions}.values())


def marked(card: Card, typed: str) -> str:
    plain = " ".join(unicodedata.normalize("NFC", typed).lower().replace("’", "'").split())
    return RIGHT if plain in card.right else WRONG


def replay(language: Language, questions: Sequence[Question], answers: str) -> Round:
    """`answers` has a character for each turn."""
    genders = {letter: gender for gender, letter in letters_of(language).items()}
    if len(answers) > MAX_ANSWERS:
        raise BadInput(f"A round takes up to {MAX_ANSWERS:,} answers. Start a new one.")
    waiting, turns = deque(questions), []
    for letter in answers:
        if not waiting:
            raise BadInput("There are more answers than the round has questions.")
        question = waiting.popleft()
        if letter not in (genders if question.card.choices else (RIGHT, WRONG)):
            raise BadInput(
                f"Each answer must be one of the letters {', '.join(genders)}, "
                f"or for a plural {RIGHT} or {WRONG}."
            )
        turns.append(turn := Turn(question, genders.get(letter, letter)))
        if not turn.right:
            # Its plural's card shows the article, so that stays behind it.
            plurals = [it for it in waiting if it.entry is question.entry and not it.card.choices]
            others = [it for it in waiting if it not in plurals]
            waiting = deque([*others[:GAP], question, *plurals, *others[GAP:]])
    return Round(questions, turns, list(waiting))


def results_of(export: Export, size: str, turns: Sequence[Turn]) -> list[Result]:
    """Of the questions on gender: the sheet and the network know no plurals."""
    turns = [turn for turn in turns if turn.question.card.choices]
    nouns = [turn.question.entry.noun for turn in turns]
    curves = curves_of(export, MODEL, [symbols_for(export.language, MODEL, each) for each in nouns])
    return [
        Result(turn, rule_for(export, noun, size), curve.gender)
        for turn, noun, curve in zip(turns, nouns, curves, strict=True)
    ]
