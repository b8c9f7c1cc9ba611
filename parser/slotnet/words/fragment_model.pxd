cimport cython

cdef class WordCounts:
    cdef readonly dict whole, cut
    cdef list _in_order, _totals

    cpdef object longer(self, str word)
    @cython.locals(whole=double)
    cpdef bint may_be_fragment(self, str word, str following) except -1
    cdef str kind(self, str word)
    @cython.locals(word=str, left=str, left2=str, right=str, right2=str, right3=str, group=str, repeats=int, size=int)
    cpdef list features(self, list words, Py_ssize_t index)

cdef int _bits(object count) except -1
@cython.locals(shared=int)
cpdef int overlap(str word, str other) except -1

cdef class LinearDetector:
    cdef readonly WordCounts counts
    cdef dict _weights
    cdef double _bias

    @cython.locals(total=double)
    cpdef double log_odds(self, list words, Py_ssize_t index) except? -1
    @cython.locals(index=Py_ssize_t, is_candidate=bint)
    cdef list _tags(self, list words)
