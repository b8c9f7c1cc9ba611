cimport cython
cimport slotnet.chart.layout as layout
from slotnet.chart cimport phoenix_trees
from slotnet.chart.conditions cimport Conditions
from slotnet.support.records cimport Bits

cdef Bits ALL_BITS, DE_BRUIJN
cdef int MOST_REVISITS

cdef class NetRunner(Conditions):
    cdef unsigned int _run, _position
    cdef int _cost, _trail, _flags
    cdef int _step_count, _visit_count, _mode, _first_in_bucket, _filler_arc
    cdef unsigned int _bucket
    cdef readonly int run_count
    cdef bint _as_phoenix, _is_one_sentence
    cdef dict _waiting
    cdef int _bit_numbers[64]
    cdef layout.State[::1] _states
    cdef layout.Arc[::1] _arcs
    cdef layout.Step[::1] _steps
    cdef layout.Run[::1] _runs
    cdef layout.Visit[::1] _visits
    cdef int[::1] _branch_symbol, _branch_target, _net_start, _net_group, _run_buckets, _visit_buckets

    cdef int _enter_among_edges(self, int state) except -1
    cdef int _push_substitution(self, int state, int symbol, int cost) except -1
    cdef bint _holds_as_said(self, int condition, int place) except -1
    cdef int _note_call(self, int net, int callee) except -1
    cdef int _announce(self, int arc, int match) except -1
    cdef int _replace_part(self, int arc, int number) except -2

    cdef int matches(self, int net, int position) except -2
    @cython.final
    @cython.locals(arc=int, viable=Bits, step=size_t)
    cdef int _explore(self, int state, int floor) except -1
    @cython.final
    cdef int _grow(self, str name) except -1
    @cython.final
    @cython.locals(step=size_t)
    cdef inline int _push(self, int kind, int subject, int detail, Bits viable) except -1
    @cython.final
    cdef inline int _push_further(self, int state, int end, int cost, int flags, int trail) except -1
    @cython.final
    @cython.locals(step=size_t)
    cdef inline int _pop(self) except -1
    @cython.final
    cdef inline int _resume(self, int kind, int subject, int detail) except -2
    @cython.final
    cdef inline Bits _enter(self, size_t state) except? 0xdead
    @cython.final
    @cython.locals(first=int, visit=int, bucket=size_t, new=size_t, run=int, position=int)
    cdef inline bint _is_best_visit(self, int state) except -1
    @cython.final
    cdef bint _revisit(self, int visit) except -1
    @cython.final
    cdef bint _is_better(self, int cost, int trail) except -1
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
    @cython.locals(start=int, end=int)
    cdef int _read_any_words(self, int state) except -2
    @cython.final
    @cython.locals(place=int)
    cdef inline int _test(self, size_t arc) except -2
    @cython.final
    @cython.locals(bucket=size_t)
    cdef inline int _find_run(self, size_t net, size_t position) except -2
    @cython.final
    @cython.locals(run=size_t)
    cdef inline int _start_run(self, size_t net) except -2
    @cython.final
    @cython.locals(waiting=list)
    cdef inline int _call(self, size_t arc) except -2
    @cython.final
    cdef bint _is_left_recursive(self, int net) except -1
    @cython.final
    cdef inline int _return(self, size_t arc, int number) except -2
    @cython.final
    cdef inline int _go_past(self, size_t arc, size_t number) except -2
    @cython.final
    cdef bint _splits_match(self, int arc, int end) except -1
    @cython.final
    cdef inline int _accept(self, size_t arc) except -2
    @cython.final
    @cython.locals(end=int)
    cdef inline int _match_to_improve(self, size_t arc) except -2
    @cython.final
    @cython.locals(match=size_t, following=int, end=int)
    cdef inline int _add_match(self, int arc, int previous) except -2
    @cython.final
    cdef inline Bits _viable(self, size_t bit, size_t row, size_t next_row) except? 0xdead
    @cython.final
    @cython.locals(start=int, end=int)
    cdef int _skip_gap(self, int state) except -2
    @cython.final
    @cython.locals(cost=int)
    cdef int _push_wildcard(self, int state, int end) except -1
    @cython.final
    cdef inline bint _ends_in_joint(self, int end) except -1
