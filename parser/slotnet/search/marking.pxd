cimport cython
from slotnet.chart.detours cimport Detours
from slotnet.derivation.derivation cimport Derivation
from slotnet.search.cues cimport Cues
from slotnet.search.hits cimport Hits
from slotnet.search.search cimport Search

cdef int TELLING

@cython.final
cdef class Marker:
    cdef Hits _hits
    cdef Search _search
    cdef Detours _detours
    cdef int[::1] _root_identity, _root_counts, _listing_frame, _listing_rank
    cdef int _telling, _default_frame, _frame_count

    @cython.locals(position=int, reach=int)
    cdef int mark_detours(self, Derivation derivation, bint has_hits) except -1
    cdef list _suspects(self, bint has_hits)
    @cython.locals(reach=int)
    cdef int mark_hits(self, Derivation derivation) except -1
    @cython.locals(frame=int, start=int, end=int, unread=int, position=int)
    cdef int _mark_weighed(self, Derivation derivation, Cues cues) except -1
    @cython.locals(number=int, top=int, match=int, cue=int, is_cued=bint, is_within=bint)
    cdef object mark_cues(self, Derivation derivation)
    @cython.locals(start=int)
    cdef bint _skips_telling_cue(self) except -1
    @cython.locals(first=int, end=int)
    cdef int mark_ties(self, Derivation derivation) except -1
    @cython.locals(choice=int, rivals=dict)
    cdef object _mark_tied_slots(self, Derivation derivation, int first, int end)
    @cython.locals(is_equal=bint)
    cdef int _rival(self, int number) except -2
    cdef int _mark_tied_frame(self, Derivation derivation, int first, int end) except -1
    @cython.locals(low=int, high=int, middle=int)
    cdef int _first_evocation(self, int start) except -1
    cdef bint _would_do(self, int frame, int first, int end) except -1
