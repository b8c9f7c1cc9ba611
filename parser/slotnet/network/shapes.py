"""The shape of the values of a domain: which keys a frame may have, and which of them are lists."""

from __future__ import annotations

from slotnet.network.forms import IS_PHRASE, IS_SHARED, Form
from slotnet.network.part_counts import PartCounts
from slotnet.network.tables import Tables


class Shapes:
    """It takes a walk through all the nets, so it is made only when values are first read."""

    def __init__(self, tables: Tables, forms: list[Form]) -> None:
        counts = PartCounts(tables)
        self.part_lists = counts.lists_by_name()
        """By the name of a rule: those of its parts that are lists."""
        self.keys: list[dict[str, bool]] = []
        """By form: each key, and whether it is a list."""
        for form in forms:
            keys = {forms[one].name: form.repeats(forms[one].name) for one in form.inner}
            for root, flags in form.slots.items():
                is_repeatable = form.repeats(tables.root_name[root]) or flags & IS_SHARED > 0
                names = {} if flags & IS_PHRASE else counts.names_of_root(root)
                for name, count in names.items():
                    is_list = is_repeatable or count > 1 or form.repeats(name)
                    keys[name] = is_list or keys.get(name, False)
            self.keys.append(keys)
