cimport cython

@cython.final
cdef class Term:
    cdef int kind
    cdef object subject
    cdef list arguments
    cdef bint takes_unsaid
