cimport cython
cimport slotnet.chart.layout as layout
from slotnet.chart.forest cimport Forest
from slotnet.lattice cimport stumbles
from slotnet.lattice.lattice cimport Lattice

cdef int CHAIN_WORDS, CHAIN_CORRECTIONS, MOST_WORDS_BACK, STEPS_OF_A_WAY

@cython.final
cdef class Corrections:
    cdef object _tables
    cdef Lattice _lattice
    cdef Forest _forest
    cdef bint _is_strict
    cdef set _articles

    @cython.locals(end=int, call=int, doubt=int, cost=int)
    cdef list ways_back(self, int run_start, int position, int trail)
    @cython.locals(link=int, pending=list)
    cdef list replaceable(self, int run_start, int position, int trail)
    @cython.locals(earlier=int)
    cdef bint _may_correct(self, int run_start, int position) except -1
    cdef int cost_of_replacing(self, int position, int start) except -1
    @cython.locals(link=int)
    cdef int replaced(self, int trail, list links, int correction, int position) except -2
    @cython.locals(link=layout.Link)
    cdef int _with_correction(self, int trail, list links, int depth, int correction) except -2
    @cython.locals(link=int)
    cdef int _relinked(self, int onto, int trail, int stop) except -2
    cdef bint _is_part(self, int link) except -1
    cdef int _cost_up_to(self, int position, int start) except -1
    cdef list _calls_beside(self, int call)
    @cython.locals(length=int)
    cdef list _starts(self, int position, int part_start, int run_start)
