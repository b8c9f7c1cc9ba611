cimport cython
from slotnet.lattice.lattice cimport Lattice

cdef int MOST_COPIES, MOST_FILLERS_BETWEEN, STEPS_OF_THE_DETECTOR

@cython.final
cdef class Stumbles:
    cdef Lattice _lattice
    cdef list _model

    @cython.locals(position=int)
    cdef int add_skips(self) except -1
    @cython.locals(length=int)
    cdef int _add_repeat(self, int position) except -1
    cdef int _next_copy(self, int first, int length) except -2
    cdef int _add_suspect(self, int position) except -1
    cdef bint _is_suspect(self, int position) except -1
    cdef bint _is_completed(self, int position) except -1
    @cython.locals(first=int, end=int, near=int)
    cdef double _log_odds(self, int position) except? -1

cdef bint is_repeat(Lattice lattice, int first, int second, int length) except -1
cdef bint _is_code(Lattice lattice, int start, int end) except -1
