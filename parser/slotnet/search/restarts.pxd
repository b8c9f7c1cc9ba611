cimport cython
from slotnet.search cimport stumbles
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo

cdef int CALL, NONE, SPLICED, WORD_WORTH

@cython.final
cdef class Restarts:
    cdef Lattice _lattice
    cdef Memo _memo
    cdef int[::1] _arc_kind, _arc_label, _label_style
    cdef object _state_arcs
    cdef int _replaced_arc
    cdef dict corrections, false_ends, link_call
    cdef set may_retrace

    cdef int clear(self) except -1
    cdef bint is_named(self, int match) except -1
    cdef list find(self, int run, int position, int trail)
    @cython.locals(arc=int)
    cdef list _calls_beside(self, int call)
    cdef list _correction_starts(self, int position, int part_start, int run_start)
