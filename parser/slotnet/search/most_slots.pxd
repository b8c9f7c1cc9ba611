cimport cython
cimport slotnet.search.layout as layout
from slotnet.search.policy cimport Policy

cdef int FIND_WHOLE, FIND_CROSSINGS, FIND_ROOM

@cython.locals(count=Py_ssize_t)
cdef int _last_before(list separators, int position) except -2

cdef class MostSlots(Policy):
    cdef int _default_frame, _first_hit_start
    cdef bint _needs_evoking, _has_one_request
    cdef int[::1] _listing_repeats
    cdef int[::1] _outer_start, _outer_end, _slot_last_start, _slot_bit
    cdef layout.Standing[::1] _standings

    cdef int rewind(self) except -1
    @cython.final
    cdef int _end_of_unevoked_request(self) except -2
    @cython.final
    cdef bint _leads_up_to_own_frame(self) except -1
    @cython.final
    cdef bint _has_value(self, int start, int end) except -1
    @cython.locals(start=int, end=int, hit=size_t)
    cdef int advance(self) except -1
    @cython.final
    cdef int _play_evoked_frames(self) except -1
    @cython.final
    cdef int _next_cut(self, list separators) except -2
    @cython.final
    cdef int _play_unevoked_frames(self, int hit_count) except -1
    @cython.final
    cdef int _play_frames_with_hits(self, int only, int hit_count) except -1
    @cython.final
    cdef int _drop_inner_candidates(self) except -1
    @cython.final
    cdef inline int _flags(self, int candidate) except -1
    @cython.final
    @cython.locals(outer=int, overlaps=bint, is_inner=bint)
    cdef bint _mark_inner_candidates(self) except -1
    @cython.final
    cdef inline int _note_outer(self, int number) except -1
    @cython.final
    cdef int _spare_where_outer_gives_way(self) except -1
    @cython.final
    @cython.locals(is_edit=bint)
    cdef bint _reads_negation(self, int number) except -1
    @cython.final
    cdef int _relate(self, int outer, int other, int task) except -1
    @cython.final
    cdef int _note_crossing(self, int number, int start, int end) except -1
    @cython.final
    cdef int _find_room(self, int outer, int inner) except -1
    @cython.final
    cdef inline int _slot_of(self, int candidate) except -1
    @cython.final
    cdef int _give_bits(self) except -1

cdef class GivenHits(MostSlots):
    cdef int _request, _first_hit, _hits_end

    cdef int give(self, int request, int first_hit, int hits_end) except -1
    cdef int rewind(self) except -1
    @cython.locals(hit=int)
    cdef int advance(self) except -1
    @cython.locals(hit=int, first=int)
    cdef int marks_before(self, int start) except -1
