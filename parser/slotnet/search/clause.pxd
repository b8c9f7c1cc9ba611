cimport cython
from slotnet.search.survey cimport Survey

cdef int NONE

@cython.final
cdef class Clause:
    cdef Survey _survey
    cdef bint _by_words, _needs_evoking
    cdef int _default_frame, end, evocations_end, _hits_end, frame_count, candidate_count
    cdef int _first_hit_start
    cdef int[::1] _root_listings, _listing_frame, _listing_counts
    cdef int[::1] frames, frame_evocation, _is_in_play, _outer_start, _outer_end
    cdef int[::1] candidate_hit, candidate_listing, candidate_start

    cdef int rewind(self) except -1
    cdef int advance(self) except -1
    cdef int _empty(self) except -1
    cdef int _evoke_by_hits(self) except -1
    cdef int _play_evoked_frames(self) except -1
    @cython.locals(before=Py_ssize_t)
    cdef int _next_cut(self) except -2
    cdef object _play_unevoked_frames(self)
    cdef int _play_frames_with_hits(self, int only) except -1
    cdef int _play(self, int frame, int evocation) except -1
    @cython.locals(fits=bint)
    cdef int _find_candidates(self) except -1
    cdef int _add_candidate(self, int hit, int listing) except -1
    cdef int _grow_candidates(self) except -1
    cdef int _drop_inner_candidates(self, int first, int start) except -1
    cdef int _outer_of(self, int listing) except -2
