"""The pretrained encoder turns sound into vectors, which are similar for similar words."""

import hashlib
import os
import ssl
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from trainer.errors import Refusal
from trainer.storage.files import MEGABYTE, read_limited
from trainer.voice.sound import Floats
from trainer.voice.speech import Speech

REPOSITORY = "onnx-community/moonshine-tiny-ONNX"
REVISION = "a6da1241cd305dcd64eab1edbd615f2bb9aabb95"
FILE, BYTES = "onnx/encoder_model.onnx", 30_882_331
SHA256 = "cbbf580f703b2af2137e0f6d14cd87f31cc67bd858bfd8715403a9489982d1a5"
ABOUT = f"the speech model ({BYTES / 1e6:.0f} MB, {REPOSITORY})"
BATCH_BYTES = 64 * 1024
"""The download reports its progress after each batch of this size.

The default batch of `huggingface_hub` is a third of the whole model, which is too coarse for a
progress bar.
"""
LEVEL = 0.05
"""Every word is scaled to this RMS level."""
HISS = 10 ** (-30 / 20)
"""Noise at this level is added to every word, so that quiet and noisy rooms sound alike."""


class NotFetched(Refusal):
    """The download failed. The message says why, and how to get the file by hand."""


class Abandoned(Exception):
    """The player no longer wants the download."""


def in_folder(folder: Path) -> Path:
    """Return the path of the model's file in a folder, or raise a `Refusal` if it is missing."""
    for path in (folder / FILE, folder / Path(FILE).name):
        if path.is_file():
            return path
    raise Refusal(f"{folder} does not hold {Path(FILE).name}, from {REPOSITORY}.")


def _read(path: Path) -> bytes:
    """Return the model's bytes, or raise a `Refusal` if the file is unreadable or damaged."""
    try:
        model = read_limited(path, BYTES // MEGABYTE + 1)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}.") from None
    if hashlib.sha256(model).hexdigest() != SHA256:
        raise Refusal(f"{path} is damaged, or is not {ABOUT}. Delete it, and enroll again.")
    return model


def _in_the_cache() -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(REPOSITORY, FILE, revision=REVISION)
    return Path(found) if isinstance(found, str) else None


def fetched() -> Path | None:
    """Return the model's path in the Hugging Face cache, or None if no undamaged copy is there.

    This function does not use the network.
    """
    with suppress(Refusal):
        path = _in_the_cache()
        if path is not None:
            _read(path)  # This raises a `Refusal` if the file is damaged.
            return path
    return None


def fetch(advance: Callable[[float], None]) -> Path:
    """Download the model and return its path, or raise `NotFetched`.

    The user's Hugging Face token is not sent. `advance` is called with the number of bytes in each
    batch, and can end the download by raising `Abandoned`.
    """
    from huggingface_hub import constants, hf_hub_download, hf_hub_url
    from huggingface_hub.utils import tqdm

    constants.DOWNLOAD_CHUNK_SIZE = BATCH_BYTES
    received = False

    class ProgressBar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **settings: Any) -> None:
            super().__init__(*args, **settings | {"disable": True})

        def update(self, n: float = 1) -> None:
            nonlocal received
            received = True
            advance(n)

    try:
        return Path(
            hf_hub_download(
                REPOSITORY,
                FILE,
                revision=REVISION,
                token=False,
                tqdm_class=ProgressBar,
                force_download=_in_the_cache() is not None,
            )
        )
    except Abandoned:
        raise
    except Exception as error:  # `huggingface_hub` raises the errors of several libraries.
        url = hf_hub_url(REPOSITORY, FILE, revision=REVISION)
        raise NotFetched(
            f"{_cause_of(error)} Or save {url} in a folder, "
            "and run 'trainer voice enroll --model FOLDER'."
        ) from error
    finally:
        discard_unfinished(received=received)


def discard_unfinished(*, received: bool) -> None:
    """Delete the model's partial files from the cache, including those of earlier attempts.

    `received` says whether this process has received any bytes. Only one process can download at a
    time, so if this process has received nothing, a file that is not empty may belong to another
    window's download. Such a file is kept.
    """
    from huggingface_hub import constants
    from huggingface_hub.file_download import repo_folder_name

    folder = Path(constants.HF_HUB_CACHE, repo_folder_name(repo_id=REPOSITORY, repo_type="model"))
    with suppress(OSError):
        for path in folder.glob(f"blobs/{SHA256}*.incomplete"):
            if received or path.stat().st_size == 0:
                path.unlink()


def _cause_of(error: Exception) -> str:
    """Return a message that tells the player why the download failed and what to do."""
    from huggingface_hub import constants

    certificates = os.environ.get("SSL_CERT_FILE")
    if certificates and not _holds_certificates(certificates):
        return (
            f"The speech model could not be fetched, because SSL_CERT_FILE names {certificates}, "
            "which is missing or holds no certificates. Correct it or unset it."
        )
    if any(isinstance(cause, ssl.SSLCertVerificationError) for cause in _chain(error)):
        return (
            "The speech model could not be fetched, because the server's certificate is not "
            "trusted. Behind a proxy, set SSL_CERT_FILE to a file with the proxy's certificate."
        )
    of_the_network = isinstance(error, ConnectionError | TimeoutError | ssl.SSLError)
    if isinstance(error, OSError) and error.errno and not of_the_network:
        return f"The speech model cannot be saved in {constants.HF_HUB_CACHE}: {error.strerror}."
    if constants.HF_HUB_OFFLINE:
        return "HF_HUB_OFFLINE forbids the network. Unset it to fetch the speech model."
    return "The speech model could not be fetched. Check your network, and try again."


def _holds_certificates(path: str) -> bool:
    try:
        ssl.create_default_context(cafile=path)
    except OSError:
        return False
    return True


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """Yield an error, and then each earlier error that led to it."""
    while error:
        yield error
        error = error.__cause__ or error.__context__


class Encoder:
    """The encoder half of the Moonshine speech model, run by ONNX Runtime on one thread."""

    def __init__(self, path: Path) -> None:
        import onnxruntime

        model = _read(path)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3  # Only errors are logged.
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def frames(self, speech: Speech) -> Floats:
        """Return the encoding of the speech, as an array with one vector (a row) for each frame."""
        samples = (speech.samples - speech.samples.mean()) / 10 ** (speech.level_db / 20)
        hiss = np.random.default_rng(0).normal(0, HISS, len(samples))
        sound = (LEVEL * (samples + hiss)).astype(np.float32)
        frames: Floats = self._session.run(None, {"input_values": sound[None]})[0][0]
        return frames
