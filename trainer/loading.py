"""This module pauses Python's garbage collector while modules and histories are loaded."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Collect no garbage during a `with` block, or during a function that this decorates.

    Loading makes many objects that all stay in use, so a collection would only waste time.
    Afterward those objects are frozen, which keeps later collections from going through them.
    The live loop turns the collector on again by itself, once it has drawn a screen.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()
