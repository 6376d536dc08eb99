"""Ctrl-C and SIGTERM end a job by unwinding it, wherever they land, so that it clears its scratch files."""

import signal
import sys
from _thread import interrupt_main
from threading import Timer

_AGAIN_SECONDS = 0.01
_signals: list[int] = []


def listen() -> None:
    signal.signal(signal.SIGTERM, _interrupt)
    # A job started in the background ignores Ctrl-C, and should go on doing so.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    sys.unraisablehook = _swallowed


def came() -> bool:
    """Whether one has come. Python and ctypes can each turn it into some other error on its way up."""
    return bool(_signals)


def settle() -> None:
    """Before exit. Python kills itself if its latest `eval` was interrupted, even where that was handled."""
    eval("None")


def _interrupt(number: int, frame: object) -> None:
    _signals.append(number)
    raise KeyboardInterrupt


def _swallowed(lost: "sys.UnraisableHookArgs") -> None:
    """Nothing can be raised out of a finaliser, so an interrupt that lands in one is sent again."""
    if lost.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(lost)
        return
    again = Timer(_AGAIN_SECONDS, interrupt_main, _signals[-1:])
    again.daemon = True
    again.start()
