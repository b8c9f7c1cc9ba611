cimport cython
from slotnet.search.lattice cimport Lattice
from slotnet.search.survey cimport Survey

cdef unsigned long long MULTIPLIER, LOW_BITS

@cython.final
cdef class Gist:
    cdef Lattice _lattice
    cdef Survey _survey
    cdef int[::1] _place
    cdef unsigned long long _hash

    @cython.locals(separator=int)
    cdef unsigned long long of_survey(self) except? 0
    @cython.locals(separator=int, count=int, reach=int)
    cdef int _number_words(self) except -1
    cdef int _reach(self, int start, int end) except -1
    cdef int _add(self, int kind, int start, int end) except -1
    cdef int _mix(self, int number) except -1
