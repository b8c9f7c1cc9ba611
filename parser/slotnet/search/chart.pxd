cimport cython
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.phoenix_trees cimport PhoenixTrees

cdef int NONE, MAX_CHART_STEPS, WORD_WORTH, ENTER, TAKE, RESUME, WORD, BRANCH, CALL, ACCEPT
cdef int FOLLOWED_BY, PRECEDED_BY, LAST_CUE, AT_START, AT_END

@cython.final
cdef class Chart:
    cdef Lattice _lattice
    cdef readonly Memo memo
    cdef int _first_bytes, _filler_net, steps_taken, _step_count, _cue_entries
    cdef PhoenixTrees _phoenix
    cdef bint _has_fillers
    cdef dict _waiting
    cdef unsigned char[::1] _net_first
    cdef int[::1] _net_start, _net_group, _state_arcs, _arc_kind, _arc_label, _arc_target
    cdef int[::1] _branch_symbol, _branch_target, _cue_net
    cdef int[::1] _condition_kind, _condition_negated, _condition_cue, _condition_rival
    cdef int[::1] _step_kind, _step_subject, _step_run, _step_position, _step_cost, _step_trail
    cdef int[::1] _filler_match, _before_fillers, _cue_row, _last_cue_end, _next_cue_start

    cdef int begin(self) except -1
    cdef int matches(self, int net, int position) except -2
    cdef int _forget(self) except -1
    cdef bint _may_start(self, int net, int position) except -1
    cdef int _push(self, int kind, int subject, int run, int position, int cost, int trail) except -1
    cdef int _grow_steps(self) except -1
    cdef int _step(self) except -1
    cdef int _start_run(self, int net, int position) except -2
    cdef object _enter(self, int state, int run, int position, int cost, int trail)
    cdef bint _improves(self, int visit, int cost, int trail) except -1
    cdef int _push_arcs(self, int state, int run, int position, int cost, int trail, bint must_read) except -1
    cdef int _read_word(self, int arc, int run, int position, int cost, int trail) except -1
    cdef int _state_after(self, int arc, int symbol) except -2
    cdef object _call(self, int arc, int run, int position, int cost, int trail)
    cdef bint _is_left_recursive(self, int net, int run, int position) except -1
    cdef int _return(self, int callee, int state, int run, int cost, int trail) except -1
    cdef int _go_past(self, int match, int state, int run, int cost, int trail) except -1
    @cython.locals(caller=int, state=int, caller_trail=int)
    cdef object _accept(self, int arc, int run, int position, int cost, int trail)
    cdef int _find_fillers(self) except -1
    cdef int _keep_filler(self, int match, int position) except -1
    cdef int _skip_filler(self, int state, int run, int position, int cost, int trail) except -1
    cdef bint _just_skipped(self, int trail, int position) except -1
    cdef int _after_filler(self, int position) except -2
    cdef bint _holds(self, int condition, int position) except -1
    cdef bint _follows(self, int cue, int position) except -1
    cdef int _cue_matches(self, int cue, int position) except -2
    cdef int _last_end(self, int cue, int position) except -2
    cdef int _next_start(self, int cue, int position) except -2
    cdef int _scan(self, int cue) except -2
