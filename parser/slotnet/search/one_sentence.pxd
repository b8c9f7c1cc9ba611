cimport cython
from slotnet.search.sentences cimport WholeSentences

cdef class OneSentence(WholeSentences):
    cdef list _is_best_slot, _alphabetical, _fitting
    cdef tuple _best
    cdef int _best_root, _best_match

    @cython.locals(start=int, position=int)
    cdef int advance(self) except -1
    @cython.locals(longest=int, end=int, rank=tuple)
    cdef object _offer_matches(self, int root, int position, bint may_edit)
    cdef bint _ends_utterance(self, int end) except -1
    @cython.locals(index=int, best_slot=int, wildcards=int, wild_letters=int, own_letters=int, inexact=int, is_filler=bint, is_preferred=bint)
    cdef tuple _rank(self, int root, int top)
    @cython.locals(count=int)
    cdef int _letters(self, int start, int end) except -1
