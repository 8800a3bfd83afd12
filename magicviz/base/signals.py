"""The signals that ask a program to stop."""

import signal


def stopping_signals() -> list[int]:
    """A hang-up counts where there is such a thing, unless nohup has said to ignore it."""
    hang_up = getattr(signal, "SIGHUP", None)
    heeded = [hang_up] if hang_up and signal.getsignal(hang_up) is not signal.SIG_IGN else []
    return [signal.SIGINT, signal.SIGTERM, *heeded]
