cimport cython
from slotnet.derivation.derivation cimport Derivation
from slotnet.judging cimport usage
from slotnet.judging.usage cimport Usage
from slotnet.spans cimport Slot

cdef int LONGEST_REACH

cdef bint may_be_part(Derivation derivation, Slot slot) except -1
@cython.locals(traits=int)
cdef bint _leads_to_part(Derivation derivation, int position, int step, int start, int end) except -1
@cython.locals(wholes=Wholes, slot=Slot)
cdef int refuse_parts(Derivation derivation, list kept, list replaced) except -1

@cython.final
cdef class Wholes:
    cdef Usage usage
    cdef object phrasebook
    cdef list kept, replaced, refused, _partners
    cdef dict owners
    cdef Slot _slot
    cdef int _step, _furthest

    @cython.locals(one=Slot, first=int, last=int)
    cdef int look_around(self, Slot slot) except -1
    cdef object _stand_in(self, int position)
    @cython.locals(usage=Usage, trie=dict, position=int)
    cdef int _look(self, object value, int edge, int step) except -2
    cdef bint _is_own(self, int position) except -1
    cdef list _classes(self, int position)
    @cython.locals(usage=Usage, name=str)
    cdef int _follow(self, dict trie, int last, list words) except -1
    @cython.locals(usage=Usage, position=int, is_part=bint, counts=bint, is_in_pieces=bint)
    cdef int _weigh(self, list words, bint is_linked) except -1
    @cython.locals(slot=Slot, is_replaced=bint, word=int)
    cdef Slot _partner(self, int position, bint is_linked)
