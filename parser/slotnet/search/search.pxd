cimport cython
from slotnet.search cimport hypotheses
from slotnet.search.clause cimport Clause
from slotnet.search.hypotheses cimport Hypothesis, Pool
from slotnet.search.memo cimport Memo
from slotnet.search.survey cimport Survey

cdef int NONE, MAX_HYPOTHESES, WORD_WORTH

@cython.final
cdef class Search:
    cdef Memo _memo
    cdef Survey _survey
    cdef Clause _clause
    cdef Pool _pool
    cdef bint _by_words, is_exact
    cdef int _wanted, _next_candidate, _next_evocation, _bit_count
    cdef object _open_bits
    cdef list _live, _arriving, _priority_digit
    cdef int[::1] _frame_has_slots, _root_identity, _listing_frame, _listing_order, _listing_counts
    cdef int[::1] _slot_last_start, _slot_bit

    cdef list run(self, int size, int wanted)
    cdef int _begin(self, int size, int wanted) except -1
    @cython.locals(hypothesis=Hypothesis)
    cdef list _leaders(self, bint by_end)
    cdef int _rank(self, Hypothesis hypothesis, list ranked, bint by_end) except -1
    cdef bint _comes_before(self, Hypothesis a, Hypothesis b, bint by_end) except -1
    cdef int _open_clause(self, list parents) except -1
    @cython.locals(parent=Hypothesis)
    cdef object _open_for_next_evocation(self, int position)
    @cython.locals(parent=Hypothesis)
    cdef list _take_ready_parents(self, int position, int evocation_start)
    @cython.locals(parent=Hypothesis)
    cdef int _open_for_candidates(self, int first, int end) except -1
    @cython.locals(hypothesis=Hypothesis)
    cdef bint _has_opened(self, Hypothesis parent, int frame) except -1
    cdef int _open(self, Hypothesis parent, int frame, int evocation, int gain, int position) except -1
    cdef int _evoked_at(self, Hypothesis hypothesis) except -2
    @cython.locals(bit=object)
    cdef int _take_candidates(self, int position) except -1
    @cython.locals(one=object, bit=object)
    cdef object _bit_of(self, int hit)
    cdef int _extend(self, Hypothesis parent, int hit, int listing, object bit) except -1
    @cython.locals(arrival=Hypothesis)
    cdef int _admit_arrivals(self, int position) except -1
    @cython.locals(live=list, rival=Hypothesis)
    cdef object _admit(self, Hypothesis new, int position)
    cdef bint _dominates(self, Hypothesis a, Hypothesis b, int position) except -1
    cdef int _drop_worst(self, list live) except -1
