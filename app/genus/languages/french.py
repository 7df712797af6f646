"""French."""

import re

from genus.languages.base import Inclusive, Language

_ENDINGS = "e|ne|le|te|se|fe|ve|ère|ière|euse|eure|rice|trice|ice|esse|sse|enne|ienne"
# Not those of prends-le and je-ne-sais-quoi.
_HYPHEN = r"-(?=(?:n?e|euse|t?rice|i?ère)s?(?![\w-])|\w+-s\b)"
_INCLUSIVE = Inclusive(
    re.compile(
        rf"(?<=\w\w)(?:[·•⋅‧.*]|/-?|\(-?|{_HYPHEN})({_ENDINGS})\)?(?:[·•⋅‧.(-]?(s)\)?)?(?!\w)",
        re.IGNORECASE,
    ),
    lambda found: f"·{found[1]}{found[2] or ''}",
)

FRENCH = Language.shipped("fr", inclusive=_INCLUSIVE, voice="fr-fr")
