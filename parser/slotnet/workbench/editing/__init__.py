"""What an editor needs, on text that may be unsaved or broken.

A *mention* is a name where it is written, and a *symbol* is what it names. `workspace.py` has the
texts that questions are about, and `background.py` has their findings.
"""
