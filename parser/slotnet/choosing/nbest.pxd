cimport cython

@cython.final
cdef class NBest:
    cdef list texts, scores, order
    cdef object graph

    @cython.locals(keyed=dict, checked=double, number=Py_ssize_t)
    cdef double _add(self, object hypothesis) except? -1

@cython.locals(nbest=NBest)
cpdef NBest of_graph(object graph)
