"""The one kind of error that users are meant to see."""

from collections.abc import Collection

from magicviz.base.i18n import _, either


class Refusal(ValueError):
    """A request that cannot be met. Its text names the cause and what would work."""


def refused(message: str, /, **fields: object) -> Refusal:
    """Make a refusal in the user's language. The arguments are those of `_`."""
    return Refusal(_(message, **fields))


def require_choice(option: str, value: object, choices: Collection[str]) -> str:
    """Return an option's value if it is one of the choices, and refuse it otherwise."""
    if not isinstance(value, str) or value not in choices:
        raise refused(
            "The {option} cannot be {value!r}. Use {choices}.",
            option=option,
            value=value,
            choices=either(list(choices)),
        )
    return value
