cimport cython
from slotnet.search.context cimport Context
from slotnet.search.phoenix_trees cimport PhoenixTrees
from slotnet.search.restarts cimport Restarts

cdef int NONE, MAX_CHART_STEPS, ENTER, TAKE, RESUME, WORD, BRANCH, CALL, ACCEPT, JOIN, FINAL
cdef int BLOCK, WILDCARD, MAX_WILDCARD_WORDS
cdef unsigned int ALL_BITS

cdef class Chart(Context):
    cdef PhoenixTrees _phoenix
    cdef Restarts restarts
    cdef bint may_restart
    cdef set _noises
    cdef list _log, _word_skips
    cdef Context _judge
    cdef tuple _waived
    cdef int steps_taken, _step_count, _replaced_arc, _most_cost
    cdef dict _waiting, _substitutes
    cdef unsigned int[::1] _viable_enough, _viable_first, _viable_second
    cdef int[::1] _bit_number, _net_start, _net_group, _state_kind, _state_bit, _state_arcs
    cdef int[::1] _arc_kind, _arc_label, _arc_target, _branch_symbol, _branch_target
    cdef int[::1] _step_kind, _step_subject, _step_run, _step_position, _step_cost, _step_trail

    @cython.final
    cdef int begin(self) except -1
    cdef int start_log(self, list log, Context judge, tuple waived) except -1
    cdef int _note(self, list log, tuple entry) except -1
    @cython.locals(position=int)
    cdef int allow_skips(self, list skips, dict substitutes, int most_cost, Context judge) except -1
    cdef int allow_restarts(self) except -1
    @cython.final
    @cython.locals(end=int)
    cdef object _read_any_words(self, int state, int run, int start, int cost, int trail)
    cdef int matches(self, int net, int position) except -2
    @cython.final
    @cython.locals(row=int, next_row=int)
    cdef inline unsigned int _viable(self, int block, int position) except? 0xdead
    @cython.final
    cdef inline unsigned int _viable_by_rows(self, int first, int second) except? 0xdead
    @cython.final
    @cython.locals(viable=cython.uint, first=cython.uint, row=int, end=int)
    cdef unsigned int _viable_by_readings(self, int block, int position) except? 0xdead
    @cython.final
    @cython.locals(viable=cython.uint)
    cdef inline unsigned int _viable_as_second(self, int block, int position) except? 0xdead
    @cython.locals(is_usual=bint, viable=cython.uint, row=int, next_row=int)
    cdef int _find_viable_entries(self, bint is_update) except -1
    @cython.final
    cdef inline int lowest_bit(self, unsigned int bits) except -2
    @cython.final
    cdef inline int _push(self, int kind, int subject, int run, int position, int cost, int trail) except -1
    @cython.final
    cdef int _grow_steps(self) except -1
    @cython.final
    cdef int _step(self) except -1
    @cython.final
    @cython.locals(has_skipped=bint, holds=bint)
    cdef int _test(self, int arc, int run, int position, int cost, int trail) except -1
    @cython.final
    cdef int _start_run(self, int net, int position) except -2
    @cython.final
    @cython.locals(arc=int, start=int, more=int, shorter=int)
    cdef int _restart(self, int state, int run, int position, int cost, int trail) except -1
    @cython.final
    cdef object _enter(self, int state, int run, int position, int cost, int trail)
    @cython.final
    cdef bint _improves(self, int visit, int cost, int trail) except -1
    @cython.final
    @cython.locals(viable=cython.uint, bit=int, last_arc=int, arcs_left=int, arc=int, is_blind=bint)
    cdef int _push_arcs(self, int state, int run, int position, int cost, int trail, bint must_read) except -1
    @cython.final
    cdef inline int _read_word(self, int arc, int run, int position, int cost, int trail) except -1
    @cython.final
    cdef inline int _state_after(self, int arc, int symbol) except -2
    @cython.final
    cdef object _call(self, int arc, int run, int position, int cost, int trail)
    @cython.final
    cdef bint _is_left_recursive(self, int net, int run, int position) except -1
    @cython.final
    cdef int _return(self, int callee, int arc, int run, int cost, int trail) except -1
    @cython.final
    cdef int _go_past(self, int match, int state, int run, int cost, int trail) except -1
    @cython.final
    @cython.locals(caller=int, state=int, caller_trail=int)
    cdef object _accept(self, int arc, int run, int position, int cost, int trail)
    @cython.final
    cdef int _skip_filler(self, int state, int run, int position, int cost, int trail) except -1
    @cython.final
    @cython.locals(is_filler=bint)
    cdef bint _just_skipped(self, int trail, int position) except -1
