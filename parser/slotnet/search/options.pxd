cimport cython

@cython.final
cdef class Options:
    cdef list frames, expected, frame_names, slot_names, by_domain
    cdef int runners_up
    cdef object now, method, context

@cython.final
cdef class Names:
    cdef dict _frames, _slots

    cdef list frame_indexes(self, list frames)
    cdef list slot_roots(self, list slots)
    cdef str slot_at_head(self, object path)

cpdef str name_at_head(str path, object names)
