cimport cython
from slotnet.lattice.lattice cimport Lattice

cdef int LONGEST_JOINED, STEPS_OF_A_LOOK_UP

@cython.final
cdef class LiveList:
    cdef readonly list entries
    cdef readonly dict by_spelling

cdef str _plainest(str key, dict spellings)

@cython.final
cdef class LiveLists:
    cdef readonly dict lists, near
    cdef dict _spellings
    cdef list _endings

    @cython.locals(live=LiveList, start=int, end=int, cost=int, symbol=int)
    cdef dict add_readings(self, Lattice lattice)
    @cython.locals(key=str, joined=str, by_spelling=dict)
    cdef int _find_from(self, Lattice lattice, int start, int symbol, dict found) except -1
    cdef int _find_near(self, Lattice lattice, dict found) except -1
