"""`trainer doctor` reports what the terminal can do, and the state of the player's files."""

import os
from math import inf
from pathlib import Path

import click

from trainer.cli.own_store import PLAYER
from trainer.mind.friends.absent import AbsentFriends
from trainer.mindjob.decks.choices import CardChoices
from trainer.mindjob.decks.samples import palettes
from trainer.onset import Onset
from trainer.session_types import SESSION_TYPES
from trainer.storage import macos_migration, paths, roster
from trainer.storage.display import Display
from trainer.storage.file_faults import fault_log
from trainer.storage.following import owner_of, store_of
from trainer.storage.players import addressed_to
from trainer.storage.preferences import PlanNotes, Preferences
from trainer.storage.sound import SoundChoices
from trainer.storage.store import Store
from trainer.storage.voice import Choices, VoiceFolder
from trainer.terminal import abilities
from trainer.terminal.device import Terminal, taken_over
from trainer.terminal.fence import LINGER_MS
from trainer.terminal.inputs import Leave
from trainer.terminal.link import WARNINGS, Link, multiplexer
from trainer.terminal.printing import print_lines
from trainer.terminal.probe import TOO_WIDE
from trainer.terminal.size import SMALLEST_WINDOW
from trainer.ui.layout import grid
from trainer.ui.text import BAD, BOLD, GOOD, Part, line
from trainer.ui.words import count_of
from trainer.voice import extra

PROBES = 9

Row = tuple[str, Part]


def examine(config_faults: list[str]) -> int:
    """Print the report of `trainer doctor`, and return the exit code."""
    try:
        store = store_of(click.get_current_context().meta[PLAYER], SESSION_TYPES)
        rows = [*_terminal(), *_colors(), *_voice(store), *_files(store, config_faults)]
    except Leave as leave:
        return leave.exit_code
    print_lines(grid([[(name, BOLD), text] for name, text in rows], "<<"))
    return 0


def _judged(fine: bool, text: str) -> Part:
    return line(("✓ ", GOOD) if fine else ("✗ ", BAD), text)


def _terminal() -> list[Row]:
    if not abilities.present():
        unknown = "not measured: there is no terminal"
        missing: list[Row] = [("terminal", _judged(False, "none, so games cannot be played"))]
        if abilities.hint():
            missing.append(("", abilities.hint()))
        return [*missing, ("size", unknown), ("link delay", unknown)]
    with taken_over() as terminal:
        _time_the_link(terminal)
    program = terminal.probe.program or abilities.program()
    size = "{}×{}, and games need {}×{}".format(*terminal.size, *SMALLEST_WINDOW)
    rows: list[Row] = [
        ("terminal", f"{abilities.name()} ({program})" if program else abilities.name()),
        ("size", _judged(not terminal.too_small, size)),
    ]
    rows.append(("link delay", _link(terminal.probe.link)))
    if terminal.probe.wide:
        rows.append(("blocks", _judged(False, TOO_WIDE)))
    elif terminal.probe.wide is not None:
        rows.append(("blocks", _judged(True, "one cell wide")))
    return rows


def _time_the_link(terminal: Terminal) -> None:
    """Measure the link's round trip up to `PROBES` times.

    Unlike a game, this waits for a late reply. It stops measuring after the first late reply.
    """
    link = terminal.probe.link
    for _ in range(PROBES):
        terminal.show_card([])
        onset = terminal.wait(inf)
        while not isinstance(onset, Onset):
            onset = terminal.wait(inf)
        if onset.link_ms is None:
            end_ms = onset.t_ms + LINGER_MS
            while inf in link.round_trips_ms and terminal.now_ms() < end_ms:
                terminal.wait(terminal.now_ms() + 10)
            return


def _link(link: Link) -> Part:
    round_trip_ms, cause = link.round_trip_ms(), link.cause()
    if cause:
        measured = "" if round_trip_ms is None else f"{round_trip_ms:.0f} ms. "
        return _judged(False, measured + WARNINGS[cause])
    if near := multiplexer():
        return f"{round_trip_ms:.1f} ms to {near}. A link beyond {near} would be in your times"
    return _judged(True, f"{round_trip_ms:.1f} ms, which is taken out of reaction times")


def _colors() -> list[Row]:
    reason = abilities.why_no_colors() or abilities.why_wrong_colors()
    if reason:
        text = f"off: {reason}. FORCE_COLOR=1 overrides that"
    else:
        text = "256; each below should look like its name"
    return [("colors", _judged(not reason, text)), *palettes()]


def _voice(store: Store) -> list[Row]:
    if not extra.installed():
        return [("voice", f"off. {extra.advice()}")]
    from trainer.cli.voice_commands import check_microphone

    rows: list[Row] = []
    for is_well, finding in check_microphone(VoiceFolder(store)):
        finding = addressed_to(owner_of(store), finding)
        rows.append(("" if rows else "voice", _judged(is_well, finding)))
    return rows


def _can_write_in(folder: Path) -> bool:
    """Return whether files can be created in this folder, which itself may not exist yet."""
    existing = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    return os.path.isdir(existing) and os.access(existing, os.W_OK)  # noqa: PTH112


def _state_files(folder: Path) -> list[Row]:
    """Return the rows that name this folder of choices and each fault in any player's
    state files.
    """
    with fault_log() as log:
        macos_migration.migrate()
        players, strays = roster.survey()
        for player in players:
            for kind in (Preferences, CardChoices, PlanNotes, AbsentFriends, Display, SoundChoices):
                kind.read(player.folder)
            Choices.read(player.folder / "voice")
    faults = [fault.message for fault in log.faults]
    faults += [stray.advice for stray in strays if stray.advice not in faults]
    if not _can_write_in(folder):
        faults.insert(0, "it cannot be written, so no change of a setting is saved")
    return [("choices", str(folder)), *(("", _judged(False, fault)) for fault in faults)]


def _files(store: Store, config_faults: list[str]) -> list[Row]:
    sessions = count_of(sum(1 for _ in store.sessions()), "session")
    writable = _can_write_in(store.folder)
    rows: list[Row] = [("sessions", str(store.folder))]
    if writable:
        rows.append(("", _judged(True, sessions)))
    else:
        rows.append(("", _judged(False, f"{sessions}; it cannot be written")))
    rows += [("", _judged(False, f"{name}: {why}")) for name, why in sorted(store.skipped.items())]
    rows += [("", f"{name} is forgotten") for name in sorted(store.forgotten())]
    rows += _state_files(store.folder.parent)
    rows.append(("settings", str(paths.config_file())))
    rows += [("", _judged(False, fault)) for fault in config_faults]
    rows.append(("decks", str(paths.decks_folder())))
    return rows
