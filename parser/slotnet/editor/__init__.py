"""The language server. It holds only the protocol, and the workbench does the work."""
