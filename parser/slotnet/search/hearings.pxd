cimport cython
from slotnet.chart.forest cimport Forest
from slotnet.lattice.lattice cimport Lattice
from slotnet.search.hits cimport Hits

@cython.final
cdef class Hearings:
    cdef Hits _hits
    cdef Lattice _lattice
    cdef Forest _forest
    cdef list _values

    cdef int settle(self, dict edits) except -1
    @cython.locals(part=int)
    cdef bint _overrides_read_word(self, int number, bytearray is_read, dict edits) except -1
    @cython.locals(part=int)
    cdef bint _skips_real_word(self, int number) except -1
    cdef bint _is_word(self, int position, int closer) except -1
    @cython.locals(is_stumble=bint, is_same_slot=bint)
    cdef bint _is_stumble(self, int number) except -1
    cdef bint _has_hit_at_next_copy(self, int first) except -1
    cdef bint _are_two_of_a_kind(self, int first, int second) except -1
    @cython.locals(label=int, value=int)
    cdef tuple _reader(self, int number, int position)
