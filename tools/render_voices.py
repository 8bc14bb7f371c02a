"""Renders the robots' voices into `trainer/sound/clips/`: `make voices`.

English is spoken by piper, and the other languages by espeak-ng, which must be installed. Whisper,
which shares nothing with either, then has to pick each clip's word from among the words of every
deck that has it. A clip that fails is rendered again, a little differently. The clip is checked as
it is shipped: compressed, and then decoded and trimmed by the trainer's own code.

Clips that are there already are kept. Delete a robot's archive to have all of its clips made again.
"""

import io
import subprocess
import sys
import zipfile
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import onnxruntime
import soundfile
import torch
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly
from transformers import AutoProcessor, WhisperForConditionalGeneration

from trainer.mindjob.decks import files
from trainer.sound import decoding
from trainer.sound.library import FOLDER, RATE, SHOUTS, member

Words = tuple[str, ...]

LANGUAGES = {"en-us": "en", "en-gb": "en", "clean": "en", "de": "de", "fr": "fr", "es-mx": "es"}
ESPEAK_VOICES = {"de": "de", "fr": "fr", "es": "es-419"}
ENGLISH_SOUNDS = str.maketrans({"ʁ": "ɹ", "r": "ɹ", "ɾ": "ɹ", "\N{COMBINING TILDE}": "n"})
"""What an English voice says for the phonemes that it has never learned."""
RECOGNIZER = "openai/whisper-tiny"
RECOGNIZER_RATE = 16_000
WINDOW_S = 3
"""Whisper hears this much, in place of its usual 30 seconds, which makes it ten times as quick."""
PRIOR_WEIGHT = 0.5
"""Whisper expects common words, which a player who knows the deck does not. So this share of a
word's score for silence is taken off its score for a clip."""
MARGIN = 0.5
"""The right word must be likelier than any other by this much, in natural logarithms."""
TRIES = 40
ESPEAK_TRIES = 5
"""A foreign word that espeak-ng has failed at this often goes to piper, who has an accent."""
LONGEST_S = 1.0
LOUDNESS = 0.12
"""The root mean square of every clip, as a share of full scale, unless that would clip it."""


class Voice(NamedTuple):
    """How one robot sounds. `pitch` and `pace` are multiples of those of the piper voice."""

    piper: str
    pitch: float
    pace: float
    espeak_variant: str
    espeak_pitch: int


VOICES = {
    "Bolt": Voice("john", 1.16, 1.1, "m3", 62),
    "Cog": Voice("john", 1.0, 1.0, "m1", 42),
    "Dial": Voice("john", 0.86, 0.9, "m7", 22),
    "Flux": Voice("ljspeech", 1.08, 1.1, "f2", 62),
    "Gizmo": Voice("ljspeech", 1.22, 1.0, "f4", 80),
    "Hex": Voice("ljspeech", 0.82, 1.0, "f1", 30),
    "Relay": Voice("john", 1.32, 1.0, "m2", 80),
    "Watt": Voice("ljspeech", 0.95, 0.95, "f3", 45),
}


@cache
def piper_voice(name: str) -> PiperVoice:
    path = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    model = hf_hub_download("rhasspy/piper-voices", path)
    voice = PiperVoice.load(model, hf_hub_download("rhasspy/piper-voices", f"{path}.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voice.session = onnxruntime.InferenceSession(model, options)
    return voice


def by_piper(voice: Voice, language: str, word: str, rng: Random) -> np.ndarray:
    """The word is spoken slowly and played quickly, or the reverse, which changes its pitch."""
    length = voice.pitch / voice.pace * rng.uniform(0.9, 1.25)
    config = SynthesisConfig(length_scale=length, noise_scale=rng.uniform(0.3, 0.7))
    if language == "en":
        text = word.capitalize() + rng.choice(".!")
    else:
        command = ["espeak-ng", "-q", "--ipa", "-v", ESPEAK_VOICES[language], word.lower()]
        phonemes = subprocess.check_output(command, encoding="utf-8").strip()
        text = f"[[{phonemes.translate(ENGLISH_SOUNDS)}{rng.choice('.!')}]]"
    [chunk] = piper_voice(voice.piper).synthesize(text, config)
    return resample_poly(chunk.audio_float_array, 100, round(100 * voice.pitch))


def by_espeak(voice: Voice, language: str, word: str, rng: Random) -> np.ndarray:
    command = [
        *("espeak-ng", "--stdout", "-v", f"{ESPEAK_VOICES[language]}+{voice.espeak_variant}"),
        *("-s", str(round(voice.pace * rng.uniform(105, 165)))),
        *("-p", str(voice.espeak_pitch + rng.randint(-8, 8))),
        word.lower() + rng.choice(".!?"),
    ]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wave))
    return resample_poly(samples, RATE, rate)


def compressed(samples: np.ndarray) -> bytes:
    """The samples as an MP3 file, at the usual loudness and without the silence around them."""
    audible = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
    samples = samples[audible[0] : audible[-1]]
    gain = min(LOUDNESS / np.sqrt(np.mean(samples**2)), 0.9 / np.abs(samples).max())
    file = io.BytesIO()
    soundfile.write(
        file, gain * samples, RATE, format="MP3", bitrate_mode="CONSTANT", compression_level=0.8
    )
    return file.getvalue()


class Recognizer:
    """Whisper, asked how likely each of some words is to be what a clip says."""

    def __init__(self) -> None:
        self._processor = AutoProcessor.from_pretrained(RECOGNIZER)
        self._model = WhisperForConditionalGeneration.from_pretrained(RECOGNIZER).eval()
        encoder, positions = self._model.model.encoder, 50 * WINDOW_S
        encoder.config.max_source_positions = positions
        weights = encoder.embed_positions.weight[:positions]
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(weights)

    @torch.inference_mode()
    def scores(self, samples: np.ndarray, language: str, words: Words) -> dict[str, float]:
        """The log probability of each word, as a sentence by itself."""
        sound = np.pad(resample_poly(samples, RECOGNIZER_RATE, RATE), (RECOGNIZER_RATE // 5, 0))
        features = self._processor.feature_extractor(
            sound,
            sampling_rate=RECOGNIZER_RATE,
            max_length=WINDOW_S * RECOGNIZER_RATE,
            return_tensors="pt",
        ).input_features
        heard = self._model.model.encoder(features).last_hidden_state
        tokenizer = self._processor.tokenizer
        prompt = tokenizer.convert_tokens_to_ids(
            ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        )
        spelled = [
            tokenizer.encode(f" {word.capitalize()}", add_special_tokens=False) for word in words
        ]
        # All words are scored in one sequence, in which each sees only the prompt and itself.
        tokens, places, owners = list(prompt), list(range(len(prompt))), [-1] * len(prompt)
        predicted_at = []
        for owner, spelling in enumerate(spelled):
            inner = range(len(tokens), len(tokens) + len(spelling) - 1)
            predicted_at.append([len(prompt) - 1, *inner])
            tokens += spelling[:-1]
            places += range(len(prompt), len(prompt) + len(spelling) - 1)
            owners += [owner] * (len(spelling) - 1)
        owner_of = torch.tensor(owners)
        sees = ((owner_of[:, None] == owner_of) | (owner_of == -1)).tril()
        mask = torch.zeros(sees.shape).masked_fill(~sees, -1e9)[None, None]
        states = self._model.model.decoder(
            torch.tensor([tokens]),
            attention_mask=mask,
            position_ids=torch.tensor([places]),
            encoder_hidden_states=heard,
            use_cache=False,
        ).last_hidden_state[0]
        chances = self._model.proj_out(states).log_softmax(-1)
        return {
            word: chances[at, spelling].sum().item()
            for word, at, spelling in zip(words, predicted_at, spelled, strict=True)
        }


def rivals_by_word() -> dict[tuple[str, str], set[str]]:
    """For each language and word, all the words of the decks that have it."""
    rivals = defaultdict(set)
    for name in files.built_in():
        language = LANGUAGES[name]
        words = {word.text for word in files.load(name).words} | {SHOUTS[language]}
        for word in words:
            rivals[language, word] |= words
    return rivals


@cache
def priors(ear: Recognizer, language: str, words: Words) -> dict[str, float]:
    return ear.scores(np.zeros(RATE), language, words)


def margin_of(clip: bytes, language: str, word: str, rivals: set[str], ear: Recognizer) -> float:
    """By how much the recognizer prefers the right word to the likeliest other."""
    samples = np.array(decoding.decoded(clip)) / 32768
    if len(samples) > LONGEST_S * RATE:
        return -np.inf
    words = tuple(sorted(rivals))
    heard, expected = ear.scores(samples, language, words), priors(ear, language, words)
    scores = {each: heard[each] - PRIOR_WEIGHT * expected[each] for each in words}
    return scores.pop(word) - max(scores.values())


def render(robot: str, ear: Recognizer) -> list[str]:
    """Add the clips that the robot's archive lacks. Return the names of those that never passed."""
    voice, failed, tries = VOICES[robot], [], 0
    path = Path(str(FOLDER)) / f"{robot.lower()}.zip"
    for (language, word), rivals in sorted(rivals_by_word().items()):
        name, rng = member(language, word), Random()
        with zipfile.ZipFile(path, "a") as archive:
            if name in archive.namelist():
                continue
        for attempt in range(TRIES):
            tries += 1
            if language == "en" or attempt >= ESPEAK_TRIES:
                clip = compressed(by_piper(voice, language, word, rng))
            else:
                clip = compressed(by_espeak(voice, language, word, rng))
            if margin_of(clip, language, word, rivals, ear) >= MARGIN:
                with zipfile.ZipFile(path, "a") as archive:
                    archive.writestr(zipfile.ZipInfo(name), clip)
                break
        else:
            failed.append(name)
    print(f"{robot}: {tries} takes. Never recognized: {', '.join(failed) or 'none'}", flush=True)
    return failed


def main() -> None:
    torch.set_num_threads(1)
    ear = Recognizer()
    failed = [name for robot in sys.argv[1:] or VOICES for name in render(robot, ear)]
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
