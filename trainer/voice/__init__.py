"""This package recognizes spoken answers.

Only the modules `extra` and `inbox` are meant to be imported without the voice extra.

Sound passes from `microphone` through `detector`, `syllables`, `encoder` and `recognizer`.
`hearing` joins the last four, and `listener` runs the whole pipeline on a thread.

The extra's libraries read their telemetry settings once, when they are imported. No other package
imports those libraries, so the settings below are always made in time.
"""

import os
import warnings

os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    # Xet is a second download client, with its own servers, logs and cache.
    HF_HUB_DISABLE_XET="1",
    HF_HUB_VERBOSITY="critical",
)
warnings.filterwarnings("ignore", module="huggingface_hub")
