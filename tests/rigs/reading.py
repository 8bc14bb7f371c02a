"""Reading what a screen says."""

import re

from tests.rigs import made, virtual
from tests.rigs.histories import saved
from trainer.home.menu import HomeMenu
from trainer.terminal.keys import Key
from trainer.ui.text import line


def rows(lines):
    """The rows that have text, with single spaces."""
    plain = lines.splitlines() if isinstance(lines, str) else (line(row).plain for row in lines)
    return [" ".join(row.split()) for row in plain if row.strip()]


def without_pixels(text):
    return re.sub("[▀▄█]", " ", text)


def words(part):
    """The text of a line, or of several run together."""
    return " ".join(rows(part if isinstance(part, list) else [part]))


def style_of(lines, text):
    """The style of this text, where it first stands."""
    row = next(row for row in map(line, lines) if text in row.plain)
    at = row.plain.index(text)
    return " ".join(str(span.style) for span in row.spans if span.start <= at < span.end)


def walk_to(menu, item_id):
    """The arrow keys that take home's pointer to the entry with this id."""
    for key in ("right", "right", "right", "right", "down") * 6:
        if menu.pointed.id == item_id:
            return
        yield from (key, 1)
    raise AssertionError(f"The arrows never reach {item_id!r}.")


def after(keys="", repeated="", then=lambda: 1):
    """The rows on screen after these keys at home. Those in `repeated` follow, as key repeats.

    In the place of a key, `@review` or `@mind_more` walks to the entry with that id.
    `then` runs last, and gives a time to wait.
    """

    def script(terminal):
        yield 1
        for key in keys.split():
            if key.startswith("@"):
                yield from walk_to(menus[0], key[1:].replace("_", " "))
            else:
                yield from (key, 1)
        for key in repeated.split():
            yield from (Key(key, terminal.t_ms, repeats=1), 1)
        yield then()

    def at_home(loop):
        menus.append(HomeMenu(loop, made.bare_setup))
        loop.run(menus[0])

    menus = []
    home = saved().folder.parent
    return rows(without_pixels(virtual.in_a_loop(home, script, at_home).text))


def pointed_at(screen):
    """The rest of the row, from the pointer on."""
    return next(row for row in screen if "›" in row).partition("› ")[2]
