"""What an editor needs, on text that may be unsaved or broken.

A *mention* is a name where it is written, and a *symbol* is what it names. `workspace.py` is the
way in.
"""
