"""The one kind of error that users are meant to see."""

from magicviz.base.i18n import _


class Refusal(ValueError):
    """A request that cannot be met. Its text names the cause and what would work."""


def refused(message: str, /, **fields: object) -> Refusal:
    """A refusal in the user's language. The arguments are those of `_`."""
    return Refusal(_(message, **fields))
