cimport cython
from slotnet.search.beam cimport Beam
from slotnet.search.clause cimport Clause
from slotnet.search.hypotheses cimport Hypothesis, Pool
from slotnet.search.survey cimport Survey

cdef int NONE, WORD_WORTH

@cython.final
cdef class Search:
    cdef Survey _survey
    cdef Clause _clause
    cdef Pool _pool
    cdef Beam beam
    cdef Hypothesis _fullest
    cdef bint _by_words, _keeps_only_fullest
    cdef int _next_candidate, _next_evocation, _bit_count
    cdef list _arriving, _priority_digit
    cdef int[::1] _frame_has_slots, _root_identity, _listing_frame, _listing_order, _listing_counts
    cdef int[::1] _slot_last_start, _slot_bit

    cdef int run(self, int size, int wanted) except -1
    cdef Hypothesis leader(self, int rank)
    cdef int _begin(self, int size, int wanted) except -1
    @cython.locals(arrival=Hypothesis)
    cdef object _admit_arrivals(self, int position)
    cdef int _open_clause(self) except -1
    @cython.locals(parent=Hypothesis)
    cdef object _open_for_next_evocation(self, int position)
    @cython.locals(parent=Hypothesis)
    cdef list _take_ready_parents(self, int position, int evocation_start)
    @cython.locals(parent=Hypothesis)
    cdef int _open_for_candidates(self, int first, int end) except -1
    @cython.locals(hypothesis=Hypothesis)
    cdef bint _has_opened(self, Hypothesis parent, int frame) except -1
    cdef int _open(self, Hypothesis parent, int frame, int evocation, int gain, int position) except -1
    cdef int _find_last_candidates(self) except -1
    @cython.locals(bit=object, parent=Hypothesis)
    cdef int _take_candidates(self, int position) except -1
    @cython.locals(bit=object)
    cdef object _bit_of(self, int hit)
    @cython.locals(others=Hypothesis)
    cdef object _extend(self, Hypothesis parent, int hit, int listing, object bit)

cdef int _fuller_by(int words, int matches, Hypothesis other) noexcept
