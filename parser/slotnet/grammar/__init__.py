"""Files to rules and frames. Every node keeps its file, line and column."""
