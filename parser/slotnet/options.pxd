cimport cython

@cython.final
cdef class Options:
    cdef list frames, expected
    cdef int runners_up
    cdef object now

@cython.final
cdef class Names:
    cdef dict _frames, _slots

    cdef list frame_indexes(self, object frames)
    cdef list slot_roots(self, object slots)

cdef object _listed(object names)
