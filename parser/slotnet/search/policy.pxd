cimport cython
cimport slotnet.search.layout as layout
from slotnet.search.hits cimport Hits
from slotnet.search.provisos cimport Provisos
from slotnet.support.budget cimport Budget

cdef class Policy:
    cdef readonly Hits hits
    cdef readonly Budget budget
    cdef readonly tuple order
    cdef object _name
    cdef Provisos provisos
    cdef list root_priority
    cdef set must_take
    cdef bint ranks_by_end, opens_anywhere, is_exact
    cdef int wanted, place_count, end, evocations_end, frame_count, candidate_count
    cdef int[::1] place, sign, frames, frame_evocation, _is_in_play
    cdef int[::1] _root_listings, _listing_frame, _listing_order, _listing_counts
    cdef layout.Candidate[::1] candidates

    cdef int rewind(self) except -1
    cdef int advance(self) except -1
    cdef int marks_before(self, int start) except -1
    @cython.final
    cdef int _empty(self) except -1
    @cython.final
    cdef inline int _play(self, int frame, int evocation) except -1
    @cython.final
    cdef inline int _add_candidate(self, layout.Candidate candidate) except -1
    @cython.final
    cdef int _offer_hit(self, size_t number) except -1
    @cython.final
    cdef inline int listing_of(self, size_t root, int frame) except -2
    @cython.final
    cdef bint _is_admitted_hit(self, int number, int listing) except -1
    @cython.final
    cdef inline int _offer(self, size_t number, int listing, int opening) except -1

cdef class MostWords(Policy):
    cdef long long[::1] _gain
    cdef int[::1] _is_reached

    @cython.locals(is_best=bint, number=size_t)
    cdef int advance(self) except -1
    @cython.final
    @cython.locals(words=cython.longlong)
    cdef inline long long _gain_of(self, size_t number) except? 0
    @cython.final
    @cython.locals(most=cython.longlong, hit=int)
    cdef inline int _find_gains(self) except -1
    @cython.final
    cdef inline int _offer_to_all(self, size_t hit) except -1
