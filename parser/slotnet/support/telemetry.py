"""Keep onnxruntime and the model hub's client from reporting to their makers."""

import os

SWITCHES = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY")


def turn_off_telemetry() -> None:
    """Each library reads its switch as it is imported, so this must be called before.

    A switch that the user has set is left as it is.
    """
    for name in SWITCHES:
        if not os.environ.get(name):
            os.environ[name] = "1"
