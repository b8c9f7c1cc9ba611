cimport cython
from slotnet.search cimport stumbles
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo

cdef int CALL, NONE, SPLICED, WORD_WORTH

@cython.final
cdef class Restarts:
    cdef Lattice _lattice
    cdef int[::1] _distance
    cdef Memo _memo
    cdef int[::1] _arc_kind, _arc_label, _arc_target, _label_style
    cdef object _state_arcs
    cdef int _replaced_arc
    cdef dict corrections, false_ends, false_starts, link_call
    cdef list _values
    cdef set may_retrace

    cdef int clear(self) except -1
    @cython.locals(position=int)
    cdef int measure_distances(self) except -1
    cdef bint is_correction(self, int position) except -1
    cdef bint may_be_corrected(self, int match) except -1
    cdef bint splits_other_match(self, int start, int end) except -1
    cdef bint is_part(self, int match) except -1
    cdef int _cost(self, int part, int position, bint is_same_kind) except -2
    cdef bint _is_named(self, int match) except -1
    cdef list find(self, int run, int position, int trail)
    @cython.locals(arc=int)
    cdef list _calls_beside(self, int call)
    cdef list _correction_starts(self, int position, int part_start, int run_start)
