"""From audio to frames: a Whisper model, steered by the grammar. It needs the extra `listen`."""

from slotnet.support.extras import needing_extra
from slotnet.support.telemetry import turn_off_telemetry

turn_off_telemetry()
with needing_extra("listen"):
    from slotnet.listening.listener import DEFAULT_MODEL, Listener

__all__ = ["DEFAULT_MODEL", "Listener"]
