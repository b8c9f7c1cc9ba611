"""Lay the states and arcs of the nets out flat, without their jumps.

A jump is replaced by a copy of the arcs that it leads to. In a long run of optional parts, that
would copy each arc into every state before it. So once copies outgrow the grammar, a jump becomes a
*bridge* instead: a call of a net that reads nothing and leaves no node.
"""

from slotnet.grammar.budget import BudgetError
from slotnet.grammar.rules import Sequence
from slotnet.limits import MAX_ARCS
from slotnet.network.nets import JUMP, Arc, NetBuilder, State
from slotnet.network.tables import ACCEPT, BRANCH, CALL, FINAL, JOIN, PLAIN, WILDCARD, WORD, Tables

_ENDING_ANYWHERE = frozenset({CALL, WILDCARD})
"""One such arc can reach its target by several paths."""
_FREE_COPIES = 50_000
_FREE_COPIES_PER_NET = 200
_FREE_COPIES_PER_STATE = 4
"""A state may copy this many arcs even when no others are left."""


def pack_arcs(nets: NetBuilder, tables: Tables) -> list[int]:
    """Fill in the tables of states, arcs and branches. Returns the range of each net's states."""
    packer = _Packer(nets)
    net_states = [0]
    for net, start in enumerate(nets.starts):  # The first bridge adds one.
        tables.net_start.append(packer.pack(start))
        nets.starts[net] = []  # Freeing its states now, while they are in the cache, is quickest.
        if len(packer.arcs) // 3 + len(packer.branch_symbols) > MAX_ARCS:
            message = f"the nets would have more than {MAX_ARCS:,} arcs"
            raise BudgetError(nets.rules[net].place, message, "split the domain in several")
        net_states.append(len(packer.state_kinds))
    tables.state_arcs.fromlist([*packer.state_arcs, len(packer.arcs) // 3])
    tables.state_kind.fromlist(packer.state_kinds)
    tables.arc_kind.fromlist(packer.arcs[0::3])
    tables.arc_label.fromlist(packer.arcs[1::3])
    tables.arc_target.fromlist(packer.arcs[2::3])
    tables.branch_symbol.fromlist(packer.branch_symbols)
    tables.branch_target.fromlist(packer.branch_targets)
    return net_states


class _Packer:
    def __init__(self, nets: NetBuilder) -> None:
        self.state_arcs: list[int] = []
        self.state_kinds: list[int] = []
        self.arcs: list[int] = []
        """The kind, label and target of each in turn."""
        self.branch_symbols: list[int] = []
        self.branch_targets: list[int] = []
        self._nets = nets
        self._nothing = Sequence(nets.domain.place, [])
        self._copies_left = _FREE_COPIES
        self._states: list[State] = []
        """Those of the net at hand, as are the two below."""
        self._numbers: dict[int, int] = {}
        self._first_branches: dict[int, int] = {}
        self._shared_branches: set[int] = set()

    def _number(self, state: State, is_join: bool = False) -> int:
        """The state's row. A new state is packed in its turn."""
        only = state[0][0] if len(state) == 1 else None
        while only == JUMP:
            state = state[0][2]
            only = state[0][0] if len(state) == 1 else None
            if only == JUMP:
                _shorten(state)
        count = len(self.state_kinds)
        number = self._numbers.setdefault(id(state), count)
        if number == count:
            self._states.append(state)
            self.state_kinds.append(FINAL if only == ACCEPT else JOIN if is_join else PLAIN)
        elif only != ACCEPT:
            self.state_kinds[number] = JOIN
        return number

    def pack(self, start: State) -> int:
        """Pack all the states of a net, and return the row of its start."""
        self._states, self._numbers, self._first_branches = [], {}, {}
        state_arcs, arcs, number = self.state_arcs, self.arcs, self._number
        if self._copies_left < _FREE_COPIES_PER_NET:
            self._copies_left = _FREE_COPIES_PER_NET
        row = number(start)
        for state in self._states:  # It grows meanwhile.
            state_arcs.append(len(arcs) // 3)
            for arc in state:
                if arc[0] == JUMP:
                    state = self._without_jumps(state)
                    break
            for kind, label, target in state:
                if kind == ACCEPT:
                    arcs += kind, label, target
                elif kind != BRANCH:
                    arcs += kind, label, number(target, kind in _ENDING_ANYWHERE)
                elif len(label) == 1:
                    for symbol, following in label.items():
                        arcs += WORD, symbol, number(following)
                else:
                    self._add_branches(label)
        return row

    def _add_branches(self, branches: dict[int, State]) -> None:
        first = self._first_branches.setdefault(id(branches), len(self.branch_symbols))
        if first == len(self.branch_symbols):
            symbols = sorted(branches)
            self.branch_symbols += symbols
            self.branch_targets += map(self._number, map(branches.__getitem__, symbols))
        elif first not in self._shared_branches:
            self._shared_branches.add(first)
            for target in self.branch_targets[first : first + len(branches)]:
                self.state_kinds[target] = self.state_kinds[target] or JOIN
        self.arcs += BRANCH, first, first + len(branches)

    def _without_jumps(self, state: State) -> list[Arc]:
        """The state's arcs in order, with each jump replaced by copies or by a bridge."""
        copies_left = self._copies_left + _FREE_COPIES_PER_STATE
        arcs = []
        seen = {id(state)}
        pending = state[::-1]
        while pending:
            arc = pending.pop()
            if arc[0] != JUMP:
                arcs.append(arc)
            elif id(target := arc[2]) not in seen:
                seen.add(id(target))
                if len(target) <= copies_left:
                    copies_left -= len(target)
                    pending += target[::-1]
                else:
                    arcs.append((CALL, self._bridge(), target))
        self._copies_left = copies_left
        return arcs

    def _bridge(self) -> int:
        net = self._nets.net_of(self._nothing)
        self._nets.build()
        return net


def _shorten(state: State) -> None:
    """Let each of a chain of states that only jump lead straight to its end."""
    chain = []
    while len(state) == 1 and state[0][0] == JUMP:
        chain.append(state)
        state = state[0][2]
    for link in chain:
        link[0] = JUMP, 0, state
