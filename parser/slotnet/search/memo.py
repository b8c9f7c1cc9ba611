"""The chart's memory: which nets were run where, and what they matched.

A *run* is one net started at one position. A *match* is a run's best way to reach one end.
A *trail* lists, last first, the matches that a path through a net has used: its *links*.
A *visit* records that a run has been in a state at a position, and at what cost.
Lists are chained through `_next` or `_previous` columns, and end in `NONE`.
"""

from slotnet.network.tables import NONE
from slotnet.search.columns import column, grown

FIRST_BUCKETS = 2048
"""Of each hash table. It is a power of two, and doubles when the table fills."""
NO_COST = 1 << 30


class Memo:
    """Emptied for each utterance; its arrays are kept."""

    def __init__(self, shortest_first: bool) -> None:
        self._shortest_first = shortest_first
        self.run_count = self._match_count = self.link_count = self.visit_count = 0
        self._first_known_run = 0
        self._run_bucket = column(FIRST_BUCKETS, NONE)
        self._run_next = column()
        self.run_net = column()
        self.run_start = column()
        self.run_matches = column()
        """The least preferred first: the latest found, or with `shortest_first` the longest."""
        self._run_last_match = column()
        self.run_first_visit = column()
        self.match_next = column()
        self.match_start = column()
        self.match_end = column()
        self.match_cost = column()
        self.match_trail = column()
        self.match_arc = column()
        """The arc that accepted it, which holds its label and value."""
        self.link_match = column()
        self.link_previous = column()
        self._visit_bucket = column(FIRST_BUCKETS, NONE)
        self._visit_next = column()
        self.visit_run = column()
        self._visit_state = column()
        self._visit_position = column()
        self.visit_cost = column()
        self.visit_trail = column()
        self.visit_revisits = column()
        self.visit_match = column()

    def clear(self) -> None:
        self.forget_runs()
        self.forget_visits(0)
        self.run_count = self._first_known_run = self._match_count = self.link_count = 0

    def forget_runs(self) -> None:
        """Make every net run afresh. The matches so far stay readable."""
        for run in range(self._first_known_run, self.run_count):
            self._run_bucket[self._bucket_of_run(self.run_net[run], self.run_start[run])] = NONE
        self._first_known_run = self.run_count

    def _bucket_of_run(self, net: int, position: int) -> int:
        return (position * 401 + net) & (len(self._run_bucket) - 1)

    def find_run(self, net: int, position: int) -> int:
        run = self._run_bucket[self._bucket_of_run(net, position)]
        while run != NONE and (self.run_net[run] != net or self.run_start[run] != position):
            run = self._run_next[run]
        return run

    def _file_run(self, run: int) -> None:
        bucket = self._bucket_of_run(self.run_net[run], self.run_start[run])
        self._run_next[run] = self._run_bucket[bucket]
        self._run_bucket[bucket] = run

    def add_run(self, net: int, position: int) -> int:
        run = self.run_count
        if run == len(self.run_net):
            self._grow_runs()
        self.run_net[run] = net
        self.run_start[run] = position
        self.run_matches[run] = NONE
        self.run_first_visit[run] = self.visit_count
        self._file_run(run)
        self.run_count += 1
        return run

    def _grow_runs(self) -> None:
        self._run_next = grown(self._run_next)
        self.run_net = grown(self.run_net)
        self.run_start = grown(self.run_start)
        self.run_matches = grown(self.run_matches)
        self._run_last_match = grown(self._run_last_match)
        self.run_first_visit = grown(self.run_first_visit)
        if len(self.run_net) > len(self._run_bucket):
            self._run_bucket = column(len(self.run_net), NONE)
            for run in range(self._first_known_run, self.run_count):
                self._file_run(run)

    def add_match(self, run: int, end: int) -> int:
        """A new match. The caller sets its cost, trail and arc."""
        match = self._match_count
        if match == len(self.match_end):
            self._grow_matches()
        self.match_start[match] = self.run_start[run]
        self.match_end[match] = end
        self._match_count += 1
        previous = self._last_longer(run, end) if self._shortest_first else NONE
        if previous == NONE:
            self.match_next[match] = self.run_matches[run]
            self.run_matches[run] = match
        else:
            self.match_next[match] = self.match_next[previous]
            self.match_next[previous] = match
        if self.match_next[match] == NONE:
            self._run_last_match[run] = match
        return match

    def add_skip(self, start: int, end: int, arc: int) -> int:
        """A match that belongs to no run, with no trail and no cost."""
        match = self._match_count
        if match == len(self.match_end):
            self._grow_matches()
        self._match_count += 1
        self.match_start[match], self.match_end[match], self.match_arc[match] = start, end, arc
        self.match_next[match] = self.match_trail[match] = NONE
        self.match_cost[match] = 0
        return match

    def _grow_matches(self) -> None:
        self.match_next = grown(self.match_next)
        self.match_start = grown(self.match_start)
        self.match_end = grown(self.match_end)
        self.match_cost = grown(self.match_cost)
        self.match_trail = grown(self.match_trail)
        self.match_arc = grown(self.match_arc)

    def _last_longer(self, run: int, end: int) -> int:
        longer, match = NONE, self.run_matches[run]
        if match != NONE and self.match_end[self._run_last_match[run]] > end:
            return self._run_last_match[run]
        while match != NONE and self.match_end[match] > end:
            longer, match = match, self.match_next[match]
        return longer

    def longest(self, matches: int) -> int:
        """The match in a list that ends last."""
        best = matches
        while matches != NONE:
            if self.match_end[matches] > self.match_end[best]:
                best = matches
            matches = self.match_next[matches]
        return best

    def extend_trail(self, trail: int, match: int) -> int:
        link = self.link_count
        if link == len(self.link_match):
            self._grow_links()
        self.link_match[link] = match
        self.link_previous[link] = trail
        self.link_count += 1
        return link

    def new_trail(self, matches: list[int]) -> int:
        trail = NONE
        for match in matches:
            trail = self.extend_trail(trail, match)
        return trail

    def matches_of(self, trail: int) -> list[int]:
        """Those along a trail, first to last."""
        matches = []
        while trail != NONE:
            matches.append(self.link_match[trail])
            trail = self.link_previous[trail]
        return matches[::-1]

    def tree_of(self, top: int) -> list[int]:
        """The match and all below it, each after the one that holds it."""
        tree = [top]
        for match in tree:
            tree.extend(self.matches_of(self.match_trail[match]))
        return tree

    def _grow_links(self) -> None:
        self.link_match = grown(self.link_match)
        self.link_previous = grown(self.link_previous)

    def visit(self, run: int, state: int, position: int) -> int:
        """The visit. If it is new, its cost is `NO_COST` and its match is `NONE`."""
        visit = self._visit_bucket[self._bucket_of_visit(state, position)]
        while visit != NONE:
            if (
                self._visit_position[visit] == position
                and self._visit_state[visit] == state
                and self.visit_run[visit] == run
            ):
                return visit
            visit = self._visit_next[visit]
        visit = self.visit_count
        if visit == len(self.visit_run):
            self._grow_visits()
        self.visit_run[visit] = run
        self._visit_state[visit] = state
        self._visit_position[visit] = position
        self.visit_cost[visit] = NO_COST
        self.visit_revisits[visit] = 0
        self.visit_match[visit] = NONE
        self._file_visit(visit)
        self.visit_count += 1
        return visit

    def forget_visits(self, keep: int) -> None:
        """Drop all but the first `keep` visits, once the runs that made them have ended."""
        while self.visit_count > keep:
            self.visit_count -= 1
            visit = self.visit_count
            bucket = self._bucket_of_visit(self._visit_state[visit], self._visit_position[visit])
            self._visit_bucket[bucket] = self._visit_next[visit]

    def _grow_visits(self) -> None:
        self._visit_next = grown(self._visit_next)
        self.visit_run = grown(self.visit_run)
        self._visit_state = grown(self._visit_state)
        self._visit_position = grown(self._visit_position)
        self.visit_cost = grown(self.visit_cost)
        self.visit_trail = grown(self.visit_trail)
        self.visit_revisits = grown(self.visit_revisits)
        self.visit_match = grown(self.visit_match)
        if len(self.visit_run) > len(self._visit_bucket):
            self._visit_bucket = column(len(self.visit_run), NONE)
            for visit in range(self.visit_count):
                self._file_visit(visit)

    def _bucket_of_visit(self, state: int, position: int) -> int:
        return (state * 37 + position) & (len(self._visit_bucket) - 1)

    def _file_visit(self, visit: int) -> None:
        bucket = self._bucket_of_visit(self._visit_state[visit], self._visit_position[visit])
        self._visit_next[visit] = self._visit_bucket[bucket]
        self._visit_bucket[bucket] = visit
