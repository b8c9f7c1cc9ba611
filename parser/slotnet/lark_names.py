"""Turn any text into a name that Lark accepts."""

import re
import unicodedata


class LarkNames:
    """Hands out Lark names, none twice."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, text: str, prefix: str = "", if_taken: str = "") -> str:
        plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        words = re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])|'", "_", plain).lower())
        name = "_".join(words if words and words[0][0].isalpha() else ["n", *words])
        name = prefix + name + (if_taken if prefix + name in self._taken else "")
        unique, number = name, 1
        while unique in self._taken:
            number += 1
            unique = f"{name}_{number}"
        self._taken.add(unique)
        return unique
