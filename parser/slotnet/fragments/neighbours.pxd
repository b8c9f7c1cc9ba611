cimport cython

cdef int WHOLE, FRAGMENT, GLANCE
cdef double FAR, EPSILON

@cython.final
cdef class Search:
    cdef double[::1] _places, _counts, _scales, _caps, _distances
    cdef double[:, ::1] _queries, _tallies
    cdef int[::1] _children
    cdef double _tolerance, _bound
    cdef Py_ssize_t _first_leaf, _row, _leaves_left
    cdef int _depth, _vote, _k, _size, _label
    cdef bint _has_fragment

    @cython.locals(row=Py_ssize_t, lead=double)
    cpdef object classify(self, object queries, int k, str vote, bint breaks_to_fragment)
    @cython.locals(rank=int, nearest=double, furthest=double, lead=double, weight=double)
    cdef double _lead(self, int k) except? -2
    cdef int _search(self, int label, Py_ssize_t leaves) except -1
    @cython.locals(place=double, scale=double, cap=double, down=double, up=double, further=double, start=Py_ssize_t, end=Py_ssize_t, above=Py_ssize_t, below=Py_ssize_t, high=Py_ssize_t, middle=Py_ssize_t)
    cdef int _visit(self, Py_ssize_t node, int level, double distance) except -1
    @cython.locals(rank=int)
    cdef int _meet(self, double distance, double count) except -1
    @cython.locals(later=int)
    cdef int _insert(self, int rank, double distance) except -1
