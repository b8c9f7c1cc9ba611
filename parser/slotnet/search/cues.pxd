cimport cython
from slotnet.support.records cimport Long

cdef Long UNIT

@cython.final
cdef class Cues:
    cdef dict _weights
    cdef Long[::1] _totals
    cdef list evoked, cued
    cdef Long _highest, _heaviest
    cdef int start, end

    cdef int begin(self) except -1
    @cython.locals(frame=int, start=int, end=int, weight=Long, counted=set)
    cdef int weigh(self, int[::1] frame_is_active) except -1
    cdef bint wins(self, int frame) except -1
    @cython.locals(frame=int, weight=Long, most=Long)
    cdef Long weight_for_winner(self, object cue) except *
    @cython.locals(comes_first=bint)
    cdef int _consider(self, Long weight, int start, int end) except -1
