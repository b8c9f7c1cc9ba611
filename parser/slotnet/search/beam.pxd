cimport cython
from slotnet.search cimport hypotheses
from slotnet.search.clause cimport Clause
from slotnet.search.hypotheses cimport Hypothesis, Pool

cdef int NONE, MAX_HYPOTHESES

@cython.final
cdef class Beam:
    cdef Clause _clause
    cdef Pool _pool
    cdef bint _by_words, is_exact
    cdef int wanted, leader_count
    cdef object open_bits
    cdef list live, leaders

    cdef int begin(self, int wanted) except -1
    cdef int clear(self) except -1
    @cython.locals(rival=Hypothesis, last=Hypothesis, count=int)
    cdef object admit(self, Hypothesis new, int position)
    cdef bint _dominates(self, Hypothesis a, Hypothesis b, int position) except -1
    @cython.locals(worst=Hypothesis, last=Hypothesis, before_worst=Hypothesis)
    cdef int _drop_worst(self, Hypothesis first) except -1
    @cython.locals(hypothesis=Hypothesis)
    cdef int find_leaders(self, bint by_end) except -1
    cdef int _rank(self, Hypothesis hypothesis, bint by_end) except -1
    cdef bint _comes_before(self, Hypothesis a, Hypothesis b, bint by_end) except -1
