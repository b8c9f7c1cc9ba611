cimport cython
from slotnet.search.lattice cimport Lattice

cdef int CUT_OFF, NONE, LONGEST_REPEAT, MOST_COPIES, MOST_FILLERS_BETWEEN

@cython.locals(position=int, length=int)
cdef bint may_stumble(Lattice lattice) except -1
@cython.locals(offset=int)
cdef bint is_repeat(Lattice lattice, int first, int second, int length) except -1
@cython.locals(position=int, length=int, second=int)
cdef list find_stumbles(Lattice lattice, list filler_ends)
@cython.locals(second=int)
cdef int _next_copy(Lattice lattice, list filler_ends, int first, int length) except -2
