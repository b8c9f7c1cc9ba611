cimport cython
from slotnet.chart cimport phoenix_trees
from slotnet.chart.conditions cimport Conditions
from slotnet.lattice.vocabulary cimport Bits

cdef struct State:
    Bits every
    int kind, bit, first_arc, count

cdef struct Arc:
    int kind, label, target

cdef struct Branch:
    int symbol, target

cdef struct Step:
    Bits viable
    int kind, subject, detail, run, position, cost, trail, flags

cdef struct Run:
    int net, mode, start, first_match, last_match, nearest_end, furthest_end, bucket, next

cdef struct Visit:
    int run, state, position, cost, trail, revisits, bucket, next

cdef Bits ALL_BITS, DE_BRUIJN
cdef int MOST_REVISITS

cdef class NetRunner(Conditions):
    cdef int _run, _position, _cost, _trail, _flags
    cdef int _step_count, _visit_count, _mode, _first_in_bucket, _filler_arc
    cdef size_t _bucket
    cdef readonly int run_count
    cdef bint _as_phoenix
    cdef dict _waiting
    cdef int _bit_numbers[64]
    cdef State[::1] _states
    cdef Arc[::1] _arcs
    cdef Branch[::1] _branches
    cdef Step[::1] _steps
    cdef Run[::1] _runs
    cdef Visit[::1] _visits
    cdef int[::1] _net_start, _net_group, _run_buckets, _visit_buckets

    @cython.final
    cdef int _pack_states(self, int[::1] kinds, int[::1] bits, int[::1] arcs) except -1
    cdef int _enter_among_edges(self, int state) except -1
    cdef int _push_substitution(self, int state, int symbol, int cost) except -1
    cdef bint _holds_as_said(self, int condition, int place) except -1
    cdef int _note_call(self, int net, int callee) except -1
    cdef int _announce(self, int arc, int match) except -1
    cdef int _replace_part(self, int arc, int number) except -2

    cdef int matches(self, int net, int position) except -2
    @cython.final
    @cython.locals(arc=int, viable=Bits)
    cdef int _explore(self, int state, int floor) except -1
    @cython.final
    @cython.locals(step=size_t)
    cdef inline int _push(self, int kind, int subject, int detail, Bits viable) except -1
    @cython.final
    cdef inline int _push_further(self, int state, int end, int cost, int flags, int trail) except -1
    @cython.final
    cdef int _grow_steps(self) except -1
    @cython.final
    @cython.locals(step=size_t)
    cdef inline int _pop(self) except -1
    @cython.final
    cdef inline int _resume(self, int kind, int subject, int detail) except -2
    @cython.final
    cdef inline Bits _enter(self, size_t state) except? 0xdead
    @cython.final
    @cython.locals(first=int, visit=int)
    cdef inline bint _is_best_visit(self, int state) except -1
    @cython.final
    cdef bint _revisit(self, int visit) except -1
    @cython.final
    cdef bint _is_better(self, int cost, int trail) except -1
    @cython.final
    cdef int _grow_visits(self) except -1
    @cython.final
    cdef inline int lowest_bit(self, Bits bits) noexcept
    @cython.final
    @cython.locals(arc=size_t)
    cdef inline int _take_first(self, size_t first, Bits viable) except -2
    @cython.final
    cdef inline int _read(self, size_t arc) except -2
    @cython.final
    @cython.locals(low=size_t, count=size_t, half=size_t, high=int)
    cdef inline int _state_after(self, size_t arc, int symbol) except -2
    @cython.final
    @cython.locals(end=int)
    cdef int _read_any_words(self, int state) except -2
    @cython.final
    cdef inline int _test(self, size_t arc) except -2
    @cython.final
    @cython.locals(bucket=size_t)
    cdef inline int _find_run(self, size_t net, size_t position) except -2
    @cython.final
    cdef inline int _file_run(self) except -1
    @cython.final
    cdef inline int _start_run(self, size_t net) except -2
    @cython.final
    cdef int _grow_runs(self) except -1
    @cython.final
    @cython.locals(waiting=list)
    cdef inline int _call(self, size_t arc) except -2
    @cython.final
    cdef bint _is_left_recursive(self, int net) except -1
    @cython.final
    cdef inline int _return(self, size_t arc, int number) except -2
    @cython.final
    cdef inline int _go_past(self, size_t arc, int number) except -2
    @cython.final
    cdef bint _splits_match(self, int arc, int end) except -1
    @cython.final
    cdef inline int _accept(self, size_t arc) except -2
    @cython.final
    cdef inline int _match_to_improve(self, size_t arc) except -2
    @cython.final
    cdef int _add_match(self, int arc, int previous) except -2
    @cython.final
    cdef inline Bits _viable(self, size_t bit, size_t row, size_t next_row) except? 0xdead
    @cython.final
    cdef inline size_t _bucket_of_visit(self, int state, int run, int position) noexcept
    @cython.final
    cdef inline int _first_visit_in(self, size_t bucket) except -2
    @cython.final
    cdef inline int _file_visit(self, size_t bucket, int first) except -1
