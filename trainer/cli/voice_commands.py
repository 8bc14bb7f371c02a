"""This module carries out the `trainer voice` commands, and the voice checks of `trainer
doctor`.
"""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from queue import Empty
from statistics import median
from typing import Any

import click

from trainer.app.flags import Flags
from trainer.app.launch import launch
from trainer.cli.activities import all_activities
from trainer.cli.output import show, show_json
from trainer.errors import Refusal, unknown
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.rules.cards import PALETTES, SWEAR
from trainer.mindjob.speaking import enroll as on_screen
from trainer.mindjob.speaking.words import asides_of, words_for, words_told_apart
from trainer.progress.history import History
from trainer.storage.paths import expanded
from trainer.storage.voice import VoiceFolder, as_enrolled
from trainer.terminal import abilities
from trainer.terminal.streams import warn
from trainer.ui.layout import wrap
from trainer.ui.text import KEY, line
from trainer.ui.words import count_of
from trainer.voice import encoder, microphone
from trainer.voice.enrollment import Enrollment, model_at_hand, recordings_in
from trainer.voice.extra import remote_note
from trainer.voice.hearing import first_answer
from trainer.voice.listener import GONE, NOISY, NOISY_DB, SILENT, STARTING_S
from trainer.voice.sound import PER_MS, Floats, decibels, read_sound

DAMAGED = "Part of your enrollment is damaged: 'trainer voice enroll' mends it."
NO_MODEL = "The speech model is gone or damaged: 'trainer voice enroll' fetches it again."


def enroll(history: History, flags: Flags) -> int:
    folder = VoiceFolder(history.store)
    if flags["folder"] and flags["word"]:
        raise Refusal("Choose --from or --word, not both.")
    folder.set_damaged_aside()
    if flags["model"]:
        path = encoder.in_folder(expanded(flags["model"])).absolute()
        encoder.Encoder(path)  # This refuses a damaged model before the choice is saved.
        folder.choose(model=str(path))
    if flags["folder"]:
        _from_files(folder, recordings_in(expanded(flags["folder"])))
        return 0
    decks = load_all(flags["deck"] or ["clean"])
    words = words_for(decks, (*PALETTES[flags["palette"]], SWEAR))
    asked = list(dict.fromkeys(map(as_enrolled, flags["word"])))
    known = list(dict.fromkeys([*words, *folder.words()]))
    for word in asked:
        if word not in known:
            raise unknown("word", word, known)
    if not abilities.present():
        hint = abilities.hint() or "Without one, give recordings with --from DIR."
        raise Refusal(f"Enrolling needs a terminal. {hint}")
    abilities.require_unicode()
    microphone.find(folder.choices().microphone)
    if remote_note():
        warn(remote_note())
    among = words_told_apart(decks, [*words, *asked])
    return launch(
        history,
        all_activities(),
        lambda loop: on_screen.enroll(loop, folder, asked or words, among, asides_of(decks)),
    )


def _from_files(folder: VoiceFolder, recordings: list[tuple[str, Path]]) -> None:
    model = model_at_hand(folder)
    if not model:
        click.echo(f"Fetching {encoder.ABOUT}, this once.", err=True)
        with click.progressbar(
            length=encoder.BYTES, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            model = encoder.fetch(lambda more: bar.update(int(more)))
    enrollment = Enrollment(folder, model)
    words, notes = enrollment.take_in(recordings)
    if not words:
        raise Refusal(f"No recording could be used. {notes[0]}")
    pairs = (pair for pair in enrollment.recognizer().confusable() if set(pair) & set(words))
    for note in (*notes, *(on_screen.cannot_tell(*pair) for pair in pairs)):
        warn(note)
    show(wrap(f"Enrolled {count_of(len(words), 'word')}: {', '.join(words)}."))


def hear(folder: VoiceFolder, files: Sequence[str], *, as_json: bool) -> int:
    """Print the word that each recording starts with, and return the exit code."""
    if not folder.words():
        raise Refusal(
            DAMAGED if folder.damaged else "No word is enrolled yet: 'trainer voice enroll'."
        )
    model = model_at_hand(folder)
    if not model:
        raise Refusal(NO_MODEL)
    hearing, found = Enrollment(folder, model).hearing(), []
    for name in files:
        row: dict[str, Any] = {"file": name, "word": None, "onset_ms": None, "error": None}
        try:
            if said := first_answer(hearing.in_recording(read_sound(expanded(name)))):
                row |= {
                    "word": said.word if said.ends_a_card else None,
                    "onset_ms": said.onset / PER_MS,
                }
        except Refusal as refusal:
            row["error"] = str(refusal)
            warn(str(refusal))
        found.append(row)
    if folder.damaged:
        warn(DAMAGED)
    if as_json:
        show_json(found)
    else:
        show([line(f"{row['file']}: {_in_words(row)}") for row in found if not row["error"]])
    return 2 if any(row["error"] for row in found) else 0


def _in_words(row: dict[str, Any]) -> str:
    if row["onset_ms"] is None:
        return "no speech"
    return f"{row['word'] or 'not recognized'}, from {row['onset_ms']:,.0f} ms"


def choose_microphone(folder: VoiceFolder, name: str | None) -> None:
    if name is not None:
        folder.choose(microphone=None if name == "default" else microphone.find(name)[0])
    chosen, found = folder.choices().microphone, microphone.microphones()
    if not found:
        microphone.find(chosen)  # This raises a refusal, unless a speaker's monitor was chosen.
    chosen = chosen or "default"
    names = dict.fromkeys(["default", *found, chosen])
    show([line(("› " if listed == chosen else "  ", KEY), listed) for listed in names])


def _fault_of_the_model(folder: VoiceFolder) -> str:
    model = model_at_hand(folder)
    if not model:
        return NO_MODEL
    try:
        encoder.Encoder(model)
    except Refusal as refusal:
        return str(refusal)
    return ""


def check_microphone(folder: VoiceFolder) -> list[tuple[bool, str]]:
    """Check the microphone and the enrollment.

    Return an (is_well, message) pair for each finding.
    """
    chosen, words = folder.choices().microphone, len(folder.words())
    found = [(False, DAMAGED) if folder.damaged else (True, f"{count_of(words, 'word')} enrolled")]
    fault = _fault_of_the_model(folder) if words else ""
    if fault:
        found.append((False, fault))
    try:
        with microphone.capturing(chosen, time.perf_counter) as blocks:
            blocks.get(timeout=STARTING_S)
            time.sleep(0.7)
    except Empty:
        return [(False, GONE), *found]
    except Refusal as refusal:
        return [(False, str(refusal)), *found]
    heard = [blocks.get()[0] for _ in range(blocks.qsize())]
    heard = heard[len(heard) // 2 :]  # A device can click as it opens.
    name, _ = microphone.find(chosen)
    found.insert(0, _judge_the_sound(heard, name))
    if remote_note():
        found.append((False, remote_note()))
    return found


def _judge_the_sound(blocks: list[Floats], microphone_name: str) -> tuple[bool, str]:
    if not blocks:
        return False, GONE
    if not any(block.any() for block in blocks):
        return False, SILENT
    level_db = decibels(median(float(block.var()) for block in blocks))
    if level_db > NOISY_DB:
        return False, NOISY
    return True, f"{microphone_name} works, and the room is at {level_db:.0f} dB"
