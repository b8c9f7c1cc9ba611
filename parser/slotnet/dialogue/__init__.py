"""Carry a request across the turns of a dialogue: its own slots, and its basket of inner frames."""

from slotnet.dialogue.dialogue import Dialogue

__all__ = ["Dialogue"]
