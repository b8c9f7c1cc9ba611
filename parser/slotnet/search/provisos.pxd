cimport cython
from slotnet.chart.forest cimport Forest
from slotnet.derivation.derivation cimport Derivation

@cython.final
cdef class Proviso:
    cdef dict requires, excludes, sets, from_context
    cdef bint is_preferred, has_tests

    cdef bint admits(self, dict attributes) except -1
    cdef bint is_complete(self, dict attributes) except -1

@cython.locals(is_mapping=bint)
cdef object _plain(object attribute)

@cython.final
cdef class Provisos:
    cdef Forest _forest
    cdef list _all
    cdef int[::1] of_root, of_frame, _value_list
    cdef dict _arc_attributes, entries, context
    cdef bint has_guess

    cdef bint is_preferred(self, int number) except -1
    cdef inline Proviso _proviso(self, int number)
    cdef dict _from_caller(self)
    cdef bint admits(self, int number, int top, bint is_whole) except -1
    cdef object grant(self, int number, list tops, int sentence, Derivation derivation, int frame)
    @cython.locals(index=int)
    cdef dict _of_rules(self, int top)
    @cython.locals(index=int, value=int)
    cdef bint _gather(self, Proviso proviso, int top, dict attributes, Derivation derivation) except -1
    cdef dict _fitting_entry(self, Proviso proviso, tuple where, Derivation derivation)
