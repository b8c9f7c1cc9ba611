cimport cython
from slotnet.search.chart cimport Chart
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.survey cimport Survey

cdef int NONE

@cython.final
cdef class Expectation:
    cdef Lattice _lattice
    cdef Chart _chart
    cdef Memo _memo
    cdef Survey _survey
    cdef int[::1] _root_net, _root_answer, _root_counts
    cdef dict _claims
    cdef list _reach, _taken, _repeats, _answers_any

    cdef int apply(self, list slots) except -1
    @cython.locals(hit=int, position=int)
    cdef int _find_claims(self) except -1
    @cython.locals(hit=int)
    cdef bint _is_answered(self, list roots) except -1
    @cython.locals(start=int, end=int, root=int, match=int)
    cdef list _answers(self, list roots)
    cdef int _take(self, list answers, list roots, int start) except -2
    @cython.locals(rival=int)
    cdef bint _is_cued_elsewhere(self, int start, int end, list roots) except -1
