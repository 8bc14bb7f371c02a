"""Spoken answers. Only `extra`, `installing` and `inbox` can be imported without the extra.

Sound passes from `microphone` through `detector`, `syllables`, `encoder` and `recognizer`.
`hearing` joins the last four, and `listener` runs it all on a thread.

The extra's libraries read their opt-outs once, as they are imported. No other package imports them,
so setting those here comes first on every path.
"""

import os
import warnings

os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_XET="1",  # a second client, with servers, logs and a cache of its own
    HF_HUB_VERBOSITY="critical",
)
warnings.filterwarnings("ignore", module="huggingface_hub")
