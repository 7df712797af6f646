"""German."""

import re

from genus.languages.base import Inclusive, Language

_INCLUSIVE = Inclusive(
    re.compile(
        r"(?<=\w\w)(?:(?:[*:_·]|/-?|\(-?)(?i:(in(?:nen)?|e|r))\)?|(?<=[a-zäöüß])(In(?:nen)?))(?!\w)"
    ),
    lambda found: f"*{(found[1] or found[2]).lower()}",
)

GERMAN = Language.shipped("de", inclusive=_INCLUSIVE, stand_ins=str.maketrans({"β": "ß"}))
