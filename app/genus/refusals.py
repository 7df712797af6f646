"""Input that Genus declines. The message is a plain sentence, shown to the user as it is."""

from collections.abc import Collection


class BadInput(ValueError):
    status = 422


class TooLarge(BadInput):
    status = 413


class NotFound(BadInput):
    status = 404


def one_of(name: str, given: str | None, choices: Collection[str]) -> str:
    """By default the first."""
    if given and given not in choices:
        raise BadInput(f"“{name}” must be one of: {', '.join(filter(None, choices))}.")
    return given or next(iter(choices))
