"""Lay the states and arcs of the nets out flat, without their jumps."""

from slotnet.limits import MAX_ARCS
from slotnet.network.nets import JUMP, Arc, NetBuilder, State, too_large
from slotnet.network.tables import ACCEPT, BRANCH, CALL, FINAL, JOIN, PLAIN, WILDCARD, WORD, Tables


def pack_arcs(nets: NetBuilder, tables: Tables) -> list[int]:
    """Fill in the tables of states, arcs and branches. Returns the range of each net's states."""
    packer = _Packer()
    net_states = [0]
    for rule, start in zip(nets.rules, nets.starts, strict=True):
        tables.net_start.append(packer.number(start))
        if not packer.pack():
            raise too_large(rule.place)
        net_states.append(len(packer.states))
    tables.state_arcs.fromlist([*packer.state_arcs, len(packer.kinds)])
    tables.state_kind.fromlist(packer.state_kinds)
    tables.arc_kind.fromlist(packer.kinds)
    tables.arc_label.fromlist(packer.labels)
    tables.arc_target.fromlist(packer.targets)
    tables.branch_symbol.fromlist(packer.branch_symbols)
    tables.branch_target.fromlist(packer.branch_targets)
    return net_states


class _Packer:
    def __init__(self) -> None:
        self.states: list[State] = []
        self.state_arcs: list[int] = []
        self.state_kinds: list[int] = []
        self.kinds: list[int] = []
        self.labels: list[int] = []
        self.targets: list[int] = []
        self.branch_symbols: list[int] = []
        self.branch_targets: list[int] = []
        self._numbers: dict[int, int] = {}
        self._first_branches: dict[int, int] = {}
        self._shared_branches: set[int] = set()

    def number(self, state: State) -> int:
        """The state's row. It is packed by the next `pack`."""
        while len(state) == 1 and state[0][0] == JUMP:
            state = state[0][2]
        number = self._numbers.setdefault(id(state), len(self.states))
        if number == len(self.states):
            self.states.append(state)
            self.state_kinds.append(FINAL if len(state) == 1 and state[0][0] == ACCEPT else PLAIN)
        else:
            self._join(number)
        return number

    def _join(self, state: int) -> None:
        self.state_kinds[state] = self.state_kinds[state] or JOIN

    def pack(self) -> bool:
        """Pack every state that has a number. Returns False once there are too many arcs."""
        while len(self.state_arcs) < len(self.states):
            state = self.states[len(self.state_arcs)]
            self.state_arcs.append(len(self.kinds))
            for kind, label, target in _without_jumps(state):
                if kind == BRANCH:
                    self._add_branches(label)
                else:
                    self._add(kind, label, target if kind == ACCEPT else self.number(target))
            if len(self.kinds) + len(self.branch_symbols) > MAX_ARCS:
                return False
        return True

    def _add(self, kind: int, label: int, target: int) -> None:
        self.kinds.append(kind)
        self.labels.append(label)
        self.targets.append(target)
        if kind in (CALL, WILDCARD):
            self._join(target)

    def _add_branches(self, branches: dict[int, State]) -> None:
        if len(branches) == 1:
            for symbol, state in branches.items():
                self._add(WORD, symbol, self.number(state))
            return
        first = self._first_branches.setdefault(id(branches), len(self.branch_symbols))
        if first == len(self.branch_symbols):
            for symbol in sorted(branches):
                self.branch_symbols.append(symbol)
                self.branch_targets.append(self.number(branches[symbol]))
        elif first not in self._shared_branches:
            self._shared_branches.add(first)
            for target in self.branch_targets[first : first + len(branches)]:
                self._join(target)
        self._add(BRANCH, first, first + len(branches))


def _without_jumps(state: State) -> list[Arc]:
    """The state's arcs in order, with each jump replaced by the arcs of its target."""
    if len(state) == 1 and state[0][0] != JUMP:
        return state
    arcs = []
    seen = {id(state)}
    pending = state[::-1]
    while pending:
        arc = pending.pop()
        if arc[0] != JUMP:
            arcs.append(arc)
        elif id(arc[2]) not in seen:
            seen.add(id(arc[2]))
            pending += arc[2][::-1]
    return arcs
