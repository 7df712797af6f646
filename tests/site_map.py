"""One address for every kind of page in every language."""

_SHARED = (
    "",
    "/compare",
    "/endings",
    "/endings?ending=a",
    "/errors",
    "/study",
    "/sheet",
    "/practice",
    "/list",
)

PAGES = [
    "/",
    "/about",
    *(f"/{lang}{page}" for lang in ("fr", "de", "sr") for page in _SHARED),
    "/fr?q=blorfette",
    "/fr/study?edition=open",
    "/de?q=See",
    "/de/errors?of=sheet",
    "/de/sheet?size=post&q=Zeitung",
    "/sr/errors?of=production",
    "/sr/decline",
]
