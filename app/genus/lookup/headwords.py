"""A noun as a dictionary prints it: after its article."""

from collections.abc import Sequence
from urllib.parse import quote

from genus.languages import Language
from genus.lexicon import Entry
from genus.lexicon.cleaning import SUPERSCRIPTS

_EASILY_HIDDEN = frozenset({"overshadowed", "name"})


def cited_genders(genders: tuple[str, ...], entry: Entry) -> tuple[str, ...]:
    """Those whose articles stand before the noun. Variants would only mislead a learner there."""
    marked = entry.regional + entry.rare
    usual = tuple(each for each in genders if each not in marked) if marked else genders
    one = entry.plural_only or not usual or entry.kind == "variants"
    return ((usual or genders)[:1] if one else usual) or ("",)


def article_of(language: Language, entry: Entry, gender: str) -> str:
    """Empty for a name that takes none, and in a language that has none."""
    if "name" in entry.flags and "takes-article" not in entry.flags:
        return ""
    if entry.plural_only:
        return plural_article(language, entry, gender)
    article = language.article(entry.noun, gender, "aspirate" in entry.flags) if gender else ""
    if "name" in entry.flags and gender and article != language.articles[gender]:
        # There is only one Italie, so no indefinite article can show its gender.
        return language.before(language.articles[gender], entry.noun)
    return article


def plural_article(language: Language, entry: Entry, gender: str, plural: str = "") -> str:
    """Of this plural, or else of its first."""
    form = plural or (*entry.plurals, entry.noun)[0]
    agreeing = language.grammar.plural_genders(entry.noun, (gender,), form)[0]
    is_own = all(each in entry.inflected for each in ([plural] if plural else entry.plurals[:1]))
    article = language.grammar.file.plural_articles.get(agreeing if is_own else "collective", "")
    return language.before(article, form)


def other_gender(language: Language, entry: Entry, plural: str) -> str:
    """The name of a plural's gender, where that is none of the noun's own: le uova."""
    (agreeing, *_) = language.grammar.plural_genders(entry.noun, entry.genders or ("",), plural)
    return "" if agreeing in ("", *entry.genders) else language.gender_names[agreeing]


def before_noun(article: str) -> str:
    """What parts the two."""
    return "" if not article or article.endswith("’") else " "


def with_articles(articles: Sequence[str], noun: str) -> str:
    joined = "/".join(dict.fromkeys(filter(None, articles)))
    return joined + before_noun(joined) + noun


def headword_of(language: Language, entry: Entry) -> str:
    cited = cited_genders(entry.genders, entry)
    return with_articles([article_of(language, entry, gender) for gender in cited], entry.noun)


def query_of(language: Language, entry: Entry, numbered: bool = False) -> str:
    """The text that is answered with this very entry, and with none of its homographs.

    `numbered` also keeps other spellings from being offered beside it.
    """
    # A first homograph needs its number only where a commoner word would take its place.
    hidden = not (_EASILY_HIDDEN.isdisjoint(entry.flags) and entry.usual_genders)
    hidden |= entry.noun[0].isupper() and not language.capitalises_nouns
    number = SUPERSCRIPTS[entry.homograph - 1 : entry.homograph] * (
        numbered or hidden or entry.homograph > 1
    )
    return headword_of(language, entry) + number


def wiktionary_url(language: Language, word: str) -> str:
    section = (language.wiktionary_name or language.name).replace(" ", "_")
    return f"https://en.wiktionary.org/wiki/{quote(word.replace(' ', '_'), '')}#{quote(section)}"
