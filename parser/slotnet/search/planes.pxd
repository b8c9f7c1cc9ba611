cimport cython

cdef int NONE

@cython.final
cdef class Planes:
    cdef int _blocks
    cdef bint has_room
    cdef int[::1] _symbol_class
    cdef unsigned int[::1] enough, first, second
    cdef list _free_rows
    cdef dict _rows

    @cython.locals(row=int, symbol=int, one=int)
    cdef int row_for(self, list symbols) except -2
    @cython.locals(block=int)
    cdef int _add(self, int source, int row) except -1
