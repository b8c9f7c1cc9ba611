"""What the rest stands on: files, builds, extras, and the memory and work that a parse may use."""
