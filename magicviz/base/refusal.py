"""The one kind of error that users are meant to see."""


class Refusal(ValueError):
    """A request that cannot be met. Its text names the cause and what would work."""
