"""These functions format numbers and nouns, so that every screen words and rounds them alike."""

from collections.abc import Sequence


def count_of(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun, as in "1 card" or "1,200 cards"."""
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def spelled(number: int) -> str:
    """Return a number under ten as a word, with "no" for 0, and a larger number in digits."""
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[number] if number < len(words) else f"{number:,}"


def ordinal(place: int) -> str:
    """Return "1st", "2nd" and so on. This is for places at a table, and is wrong from 21 on."""
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(place, "th")
    return f"{place}{suffix}"


def last_few(number: int, noun: str) -> str:
    """Return a phrase such as "last game" or "last 5 games"."""
    return f"last {noun}" if number == 1 else f"last {count_of(number, noun)}"


def in_ms(value: float | None) -> str:
    return "–" if value is None else f"{value:,.0f} ms"


def in_seconds(ms: float) -> str:
    return f"{ms / 1000:.1f} s"


def exact_seconds(ms: float) -> str:
    """Format a time in seconds without rounding, as in "1.25 s", for a setting such as a
    time limit.
    """
    return f"{ms / 1000:g} s"


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(names: Sequence[str]) -> str:
    """Join names as a sentence does, as in "red, green and blue"."""
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last
