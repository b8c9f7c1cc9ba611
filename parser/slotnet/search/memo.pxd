cimport cython

cdef int NONE, FIRST_BUCKETS, NO_COST

@cython.final
cdef class Memo:
    cdef bint _shortest_first
    cdef int run_count, _first_known_run, _match_count, link_count, visit_count
    cdef int[::1] _run_bucket, _run_next, run_net, run_start, run_matches
    cdef int[::1] _run_last_match, run_first_visit
    cdef int[::1] match_next, match_start, match_end, match_cost, match_trail, match_arc
    cdef int[::1] link_match, link_previous
    cdef int[::1] _visit_bucket, _visit_next, visit_run, _visit_state, _visit_position
    cdef int[::1] visit_cost, visit_trail, visit_revisits, visit_match

    cdef int clear(self) except -1
    cdef int forget_runs(self) except -1
    cdef int _bucket_of_run(self, int net, int position) except -2
    cdef int find_run(self, int net, int position) except -2
    cdef int _file_run(self, int run) except -1
    cdef int add_run(self, int net, int position) except -2
    cdef int _grow_runs(self) except -1
    cdef int add_match(self, int run, int end) except -2
    cdef int _grow_matches(self) except -1
    cdef int _last_longer(self, int run, int end) except -2
    cdef int longest(self, int matches) except -2
    cdef int extend_trail(self, int trail, int match) except -2
    cdef int add_skip(self, int start, int end, int arc) except -2
    cdef int new_trail(self, list matches) except -2
    cdef list matches_of(self, int trail)
    @cython.locals(match=int)
    cdef list tree_of(self, int top)
    cdef int _grow_links(self) except -1
    cdef int visit(self, int run, int state, int position) except -2
    cdef int forget_visits(self, int keep) except -1
    cdef int _grow_visits(self) except -1
    cdef int _bucket_of_visit(self, int state, int position) except -2
    cdef int _file_visit(self, int visit) except -1
