"""/LANG/text, /LANG/check and their API routes. The text is posted each time, and never stored."""

import zlib
from collections.abc import Callable, Mapping
from html import escape

import msgspec
from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from genus.analysis.agreement import Sense
from genus.analysis.entries import Marked
from genus.classroom.instructions import INSTRUCTIONS, WORDING
from genus.classroom.practice.cards import pick_of
from genus.classroom.texts import KINDS, MAX_CHARACTERS, as_file, read_text, text_of
from genus.classroom.texts.findings import corrected, findings_of
from genus.classroom.texts.gap_fill import asked_articles, overflow
from genus.classroom.texts.reader import Noun, ReadText, case_in_words
from genus.classroom.texts.records import CheckRecord, TextRecord, check_record, text_record
from genus.classroom.texts.vocabulary import Vocabulary
from genus.exports import Export
from genus.languages import Language
from genus.lexicon.cleaning import in_script
from genus.lookup.answers import Unreadable, answer_all
from genus.lookup.traces import trace_of
from genus.output.printing import PAPERS
from genus.refusals import BadInput, NotFound
from genus.sheets import DEFAULT_SIZE, sheet_of, sizes_of
from genus.web.context import Lang, download, export_for, json_response, off_loop, render
from genus.web.forms import Form, read_form
from genus.web.pages.api import json_body, takes
from genus.web.pages.practice import deck_page
from genus.web.scripts import follow_text
from genus.web.urls import url_for

router = APIRouter()

# Longer texts take a good part of a second.
_QUICK_CHARACTERS = 20_000

Reply = Callable[[Request, Form, ReadText], Response]


class Text(msgspec.Struct):
    """Up to 200,000 characters; or subtitles, with that much speech."""

    text: str


_TAKES_TEXT = takes(Text, "Too long a text")


async def _as_json(request: Request, lang: str, record: Callable[[ReadText], object]) -> Response:
    export, text = export_for(request, lang), (await json_body(request, Text)).text
    long = len(text) > _QUICK_CHARACTERS
    return await off_loop(lambda: json_response(record(read_text(export, text))), long=long)


@router.post("/api/{lang}/text", name="api_text", response_model=TextRecord, **_TAKES_TEXT)
async def text_nouns(request: Request, lang: Lang) -> Response:
    """The nouns of a text, in order, each with its place, genders and possible cases."""
    return await _as_json(request, lang, text_record)


@router.post("/api/{lang}/check", name="api_check", response_model=CheckRecord, **_TAKES_TEXT)
async def findings(request: Request, lang: Lang) -> Response:
    """The wrong articles and endings of a text, in order, each corrected and explained."""
    return await _as_json(request, lang, check_record)


def _page(
    request: Request, template: str, status: int = 200, text: str = "", **context: object
) -> Response:
    blank = {"refusal": None, "read": None, "limit": MAX_CHARACTERS}
    # Tells the browser which text the choices that it has kept belong to.
    checksum = zlib.crc32(text.encode(errors="replace"))
    return render(request, template, status, text=text, checksum=checksum, **blank | context)


async def _posted(request: Request, lang: str, template: str, reply: Reply) -> Response:
    """A refusal comes on the form, with her text still in it."""
    export, form = export_for(request, lang), await read_form(request)

    def respond() -> Response:
        text = form.fields.get("text", "")
        try:
            text = text if form.upload is None else text_of(export.language, form.upload)
            # A browser sends each line break as two characters, which would count twice.
            read = read_text(export, text := text.replace("\r\n", "\n"))
            follow_text(export.language, read.second_script)
            return reply(request, form, read)
        except BadInput as refusal:
            return _page(request, template, refusal.status, refusal=refusal, text=text)

    return await off_loop(respond, long=form.is_long)


def _size(export: Export, form: Form) -> str:
    size = form.fields.get("size") or DEFAULT_SIZE
    sheet_of(export, size)
    return size


def _described(language: Language, sense: Sense, second_script: bool) -> str:
    """Such as "luk (masculine: onion)"."""
    entry = sense.reading.entry
    genders = " or ".join(language.gender_names[code] for code in sense.genders)
    note = ": ".join(filter(None, (genders, entry.meaning)))
    return in_script(language, entry.noun, second_script) + f" ({note})" * bool(note)


def _link(read: ReadText, noun: Noun, mended: Mapping[int, str | None]) -> str:
    language, (start, end, _, second_script) = read.language, noun.token
    genders = [language.gender(code) for code in noun.genders]
    query = in_script(language, noun.query(language), second_script)
    gender = " or ".join(each.name for each in genders)
    if len(noun.senses) > 1:
        gender = " or ".join(_described(language, each, second_script) for each in noun.senses)
    # An article that may be a mistake is not explained as a plural or a genitive.
    case = case_in_words(language, noun.slots) if noun.is_mistaken or noun.is_trusted() else ""
    said = [f"a guess: {gender}" if noun.is_guess else gender, case]
    phrase = " ".join(read.text[noun.phrase_start : end].split())
    if right := mended.get(noun.phrase_start):
        said.append(f"should be “{' '.join(right.split())}”")
    colour = genders[0].colour if len(genders) == 1 else "either"
    marks = "".join(f'<i class="tag {each.colour} {each.marker}"></i>' for each in genders)
    return (
        f'<a class="{colour}{" guess" * noun.is_guess}" '
        f'href="{escape(url_for("noun", lang=language.code, q=query))}" '
        f'title="{escape(", ".join(filter(None, said)))}" data-phrase="{escape(phrase)}">'
        f"{escape(read.text[start:end])}{marks}</a>"
    )


def _marked(read: ReadText) -> Markup:
    """A chapter has thousands of nouns, too many for a macro."""
    parts, at = list[str](), 0
    mended = {each.start: each.suggestion for each in read.corrections}
    for noun in read.nouns:
        parts += escape(read.text[at : noun.token.start]), _link(read, noun, mended)
        at = noun.token.end
    return Markup("".join([*parts, escape(read.text[at:])]).strip())


def _result(request: Request, form: Form, read: ReadText) -> Response:
    export, size = read.export, _size(read.export, form)
    return _page(
        request,
        "text.html",
        text=read.text,
        read=read,
        marked=_marked(read),
        vocabulary=Vocabulary(read, size),
        has_articles=bool(asked_articles(export.language.grammar)),
        overflow=overflow(read),
        size=size,
        sizes={size: size for size in sizes_of(export)},
        paper=form.choice("paper", PAPERS),
        translated=export.language.code in WORDING,
        instructions=form.choice("instructions", INSTRUCTIONS),
    )


def _deck(request: Request, form: Form, read: ReadText) -> Response:
    vocabulary, second_script = Vocabulary(read), read.second_script
    picks, unsure = [], []
    for word in (each for each in vocabulary.headwords if each.classroom):
        if word.genders and not (word.is_guess or word.is_open):
            picks.append(pick_of(read.export, word.entry, word.genders[0], second_script))
        else:
            unsure.append(vocabulary.written(word.entry.noun))
    return deck_page(request, picks, unsure)


@router.get("/{lang}/text", name="text", include_in_schema=False)
async def text_form(request: Request, lang: Lang) -> Response:
    export_for(request, lang)
    return _page(request, "text.html")


@router.post("/{lang}/text", name="text_result", include_in_schema=False)
async def text_result(request: Request, lang: Lang) -> Response:
    return await _posted(request, lang, "text.html", _result)


@router.post("/{lang}/text/practice", name="text_practice", include_in_schema=False)
async def text_practice(request: Request, lang: Lang) -> Response:
    return await _posted(request, lang, "text.html", _deck)


@router.post("/{lang}/text.{kind}", name="text_download", include_in_schema=False)
async def text_download(request: Request, lang: Lang, kind: str) -> Response:
    if kind not in KINDS:
        raise NotFound(f"A text downloads as {', '.join(f'.{each}' for each in KINDS)}.")

    def file(request: Request, form: Form, read: ReadText) -> Response:
        paper = form.choice("paper", PAPERS)
        instructions = form.choice("instructions", INSTRUCTIONS)
        content = as_file(read, kind, _size(read.export, form), paper, instructions)
        return download(content, f"genus-{lang}-text.{kind}", KINDS[kind])

    return await _posted(request, lang, "text.html", file)


@router.get("/{lang}/text/noun", name="text_noun", include_in_schema=False)
async def text_noun(request: Request, lang: Lang, q: str = "", size: str = "") -> Response:
    """The answer and curve that open beside the text."""
    export = export_for(request, lang)
    (found,) = answer_all(export, [Marked(q)], size or DEFAULT_SIZE)
    if isinstance(found, Unreadable):
        raise BadInput(found.error)
    lead = trace_of(export, export.language.models[0], found, "")
    return render(request, "fragments/text_noun.html", answer=found, lead=lead, size=size)


def _checked(request: Request, form: Form, read: ReadText) -> Response:
    found, picks = findings_of(read), []
    for finding, correction in zip(found, read.corrections, strict=True):
        phrase, noun, *_ = correction.mistake
        if finding["rule"] and noun.entry.classroom:
            second_script = correction.sentence.tokens[phrase.head].second_script
            picks.append(pick_of(read.export, noun.entry, finding["gender"] or "", second_script))
    return _page(
        request,
        "check.html",
        text=read.text,
        read=read,
        findings=found,
        corrected=corrected(read),
        review_lines=list({pick.line: None for pick in picks}),
    )


@router.get("/{lang}/check", name="check", include_in_schema=False)
async def check_form(request: Request, lang: Lang) -> Response:
    export_for(request, lang)
    return _page(request, "check.html")


@router.post("/{lang}/check", name="check_result", include_in_schema=False)
async def check_result(request: Request, lang: Lang) -> Response:
    return await _posted(request, lang, "check.html", _checked)
