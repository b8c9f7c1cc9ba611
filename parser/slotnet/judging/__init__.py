"""Judge a parse: whether its values are whole and wanted, and what is in doubt."""
