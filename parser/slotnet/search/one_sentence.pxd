cimport cython
from slotnet.search.sentences cimport WholeSentences
from slotnet.support.records cimport Bits

cdef class OneSentence(WholeSentences):
    cdef list _is_best_slot, _alphabetical, _fitting
    cdef tuple _best
    cdef int[::1] _is_own, _symbol_ending
    cdef Bits[::1] _ending_roots, _all_roots
    cdef int _best_root, _best_match

    @cython.locals(start=int, position=int)
    cdef int advance(self) except -1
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
