cimport cython
from slotnet.search.hits cimport Hits
from slotnet.support.budget cimport Budget

cdef int MOST_FURTHER_ANSWERS

@cython.final
cdef class Answers:
    cdef Hits _hits
    cdef Budget _budget
    cdef set _repeatable
    cdef list _answers_any, _taken
    cdef int[::1] _reach

    @cython.locals(roots=list, end=int, answer=int, rival=int)
    cdef int choose(self, list slots) except -1
    cdef bint _may_claim(self, int number) except -1
    @cython.locals(reach=int)
    cdef int _find_reach(self) except -1
    cdef bint _is_claimed_span(self, int number) except -1
    cdef list _rivals(self, int number)
    @cython.locals(rival=int)
    cdef bint _is_contested(self, int number, list roots, int flags) except -1
    cdef bint _is_answered(self, list roots) except -1
    @cython.locals(is_near=bint, is_answer=bint)
    cdef int _take(self, list roots, int start) except -2
    @cython.locals(other=int)
    cdef bint _is_free(self, int number, list roots, list taken) except -1
