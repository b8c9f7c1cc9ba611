cimport cython
from slotnet.search.sentences cimport WholeSentences
from slotnet.support.records cimport Bits

cdef class OneSentence(WholeSentences):
    cdef list _is_best_slot, _alphabetical, _fitting
    cdef tuple _best
    cdef int[::1] _is_own, _symbol_ending
    cdef Bits[::1] _ending_roots, _all_roots
    cdef int _best_root, _best_match
    cdef object _tables, _trial

    @cython.locals(position=int)
    cdef int advance(self) except -1
    @cython.final
    @cython.locals(start=int)
    cdef int _find_best(self) except -1
    @cython.final
    cdef inline int _next_start(self, int start) except -2
    @cython.locals(position=int, block=size_t, number=int)
    cdef int _find_roots(self) except -1
    @cython.locals(longest=int, end=int, rank=tuple)
    cdef object _offer_matches(self, int root, int position, bint may_edit)
    cdef bint _ends_utterance(self, int end) except -1
    @cython.locals(index=int, position=int, best_slot=int, wildcards=int, wild_letters=int, own_letters=int, inexact=int, is_filler=bint, is_preferred=bint)
    cdef tuple _rank(self, int root, int top)
    @cython.locals(count=int)
    @cython.final
    cdef inline int _letters(self, int start, int end) except -1
    @cython.locals(one=int)
    cdef int _repair(self) except -1
    cdef int _find_best_with(self, object edge) except -1
    @cython.final
    @cython.locals(index=int, start=int, end=int)
    cdef bint _takes_trial(self, int top) except -1
    cpdef tuple _lay(self, int start, int end, bint is_skip)
    cdef int _lift(self, int start, tuple old) except -1
    @cython.locals(index=int, slot=int, root=int)
    cdef object _best_fit(self)
    cdef bint _is_value(self, int arc) except -1
