"""Numbers and nouns, worded and rounded the same way on every screen."""

from collections.abc import Sequence


def count_of(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun, as in "1 card" or "1,200 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spelled(number: int) -> str:
    """A small number as a word."""
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[number] if number < len(words) else f"{number:,}"


def ordinal(place: int) -> str:
    """ "1st", "2nd" and so on. It is for places at a table, and is wrong from 21 on."""
    return f"{place}{('st', 'nd', 'rd', 'th')[min(place, 4) - 1]}"


def last_few(number: int, noun: str) -> str:
    return f"last {noun}" if number == 1 else f"last {count_of(number, noun)}"


def in_ms(value: float | None) -> str:
    return "–" if value is None else f"{value:,.0f} ms"


def in_seconds(ms: float) -> str:
    return f"{ms / 1000:.1f} s"


def exact_seconds(ms: float) -> str:
    """A time in seconds without rounding, for a setting such as a limit."""
    return f"{ms / 1000:g} s"


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def listed(names: Sequence[str]) -> str:
    """The names as in a sentence: "red, green and blue"."""
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last
