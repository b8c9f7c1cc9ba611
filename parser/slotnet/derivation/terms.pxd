cimport cython

@cython.final
cdef class Term:
    cdef readonly int kind
    cdef int rule
    cdef dict by_text
    cdef object subject
    cdef list arguments
    cdef bint takes_unsaid
