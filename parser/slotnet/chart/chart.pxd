cimport cython
from slotnet.chart.corrections cimport Corrections
from slotnet.chart.runner cimport NetRunner
from slotnet.support.records cimport Bits

cdef Bits ALL_BITS

cdef class Chart(NetRunner):
    cdef int _mode_count, _most_cost, _substituted_arc
    cdef Corrections _corrections
    cdef list _replaceable, _log
    cdef tuple _waived
    cdef int[::1] penalties

    @cython.final
    cdef int new_mode(self) except -1
    @cython.final
    cdef int allow_edits(self, int mode, int most_cost) except -1
    @cython.final
    cdef int start_log(self, list log, tuple waived) except -1
    @cython.final
    cdef int end_mode(self) except -1
    @cython.final
    cdef int begin(self) except -1
    cdef int _enter_among_edges(self, int state) except -1
    @cython.final
    @cython.locals(position=int)
    cdef int _push_ways_on(self, int state) except -1
    @cython.final
    @cython.locals(viable=Bits, here=Bits, every=Bits, is_viable_later=bint, block=int, count=int, offset=int, position=int)
    cdef bint _push_arcs(self, int state) except -1
    @cython.final
    cdef int _push_skip(self, int state, int end, int cost, int flags) except -1
    @cython.final
    @cython.locals(call=int, start=int, cost=int, trail=int)
    cdef int _push_ways_back(self) except -1
    cdef int _push_substitution(self, int state, int symbol, int cost) except -1
    @cython.locals(holds=bint)
    cdef bint _holds_as_said(self, int condition, int place) except -1
    @cython.final
    cdef int _note(self, tuple entry) except -1
    cdef int _announce(self, int arc, int match) except -1
    @cython.final
    @cython.locals(caller=int, call=int, trail=int)
    cdef int _hand_over(self, int run, int match) except -1
    @cython.locals(start=int, links=list)
    cdef int _replace_part(self, int arc, int number) except -2
    cdef int _note_call(self, int net, int callee) except -1
