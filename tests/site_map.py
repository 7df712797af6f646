"""Addresses that between them show every template."""

CODES = ("fr", "de", "sr", "es", "it", "ru", "sv")
PAGE_KINDS = [
    "/",
    "/about",
    "/survey",
    "/fr?q=blorfette",
    "/fr/compare",
    "/fr/errors",
    "/fr/study",
    "/fr/list",
    "/fr/text",
    "/fr/check",
    "/fr/stimuli",
    "/sr/stimuli?make=matched",
    "/sr/stimuli?make=pairs",
    "/de?q=See",
    "/de/endings",
    "/de/errors?of=sheet",
    "/de/study",
    "/de/sheet?q=Zeitung",
    "/de/practice?deck=common&plurals=1",
    "/de/practice/progress",
    "/sr?q=крава",
    "/sr/endings?ending=a",
    "/sr/errors?of=production",
    "/sr/study",
    "/sr/decline",
]
_SHARED = (
    "compare endings endings?ending=a errors stimuli study sheet practice list text check".split()
)

# Those, and every shared page in the languages of the studies; then in the others.
PAGES = sorted(
    {*PAGE_KINDS, "/fr/study?edition=open", "/de/sheet?size=post"}
    | {f"/{lang}/{page}" for lang in CODES[:3] for page in _SHARED}
)
FURTHER_PAGES = [f"/{lang}/{page}" for lang in CODES[3:] for page in _SHARED]
