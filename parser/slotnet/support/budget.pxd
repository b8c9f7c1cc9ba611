cimport cython

cdef int INSTALMENT

@cython.final
cdef class Budget:
    cdef readonly object store
    cdef long long left
    cdef readonly long long _spent

    cdef int begin(self) except -1
    cdef int spend(self, long long steps) except -1
    cdef int renew(self) except -1
    cdef bint is_light(self) noexcept
