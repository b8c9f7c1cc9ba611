cimport cython
from slotnet.derivation.derivation cimport Derivation
from slotnet.judging cimport usage
from slotnet.judging.usage cimport Usage

cdef int LONGEST_SCOPE

@cython.locals(scopes=Scopes, position=int, traits=int, is_last=bint, goes_on=bint)
cdef Scopes find_scopes(Derivation derivation)

@cython.final
cdef class Scopes:
    cdef Derivation _derivation
    cdef Usage _usage
    cdef object _phrasebook
    cdef dict _evoked
    cdef int _last_frame
    cdef set frames, trees, settled
    cdef list doubts

    @cython.locals(usage=Usage, end=int)
    cdef int take_phrase(self, int start) except -1
    @cython.locals(usage=Usage, trie=dict, position=int)
    cdef tuple _phrase_at(self, int start)
    @cython.locals(number=int)
    cdef bint _is_in_wildcard(self, int position) except -1
    @cython.locals(usage=Usage)
    cdef bint _ends_wildcard(self, int start, int end) except -1
    cdef bint _negates_request(self, int position) except -1
    cdef bint _may_be_edit(self, int start, int end) except -1
    @cython.locals(usage=Usage, target=int, last=int, position=int)
    cdef int _negate(self, int start, int end) except -1
    @cython.locals(usage=Usage, is_request=bint)
    cdef tuple _reach(self, int last)
    @cython.locals(usage=Usage, last=int)
    cdef int _rule_out(self, int position, bint is_request) except -1
    @cython.locals(frame=int)
    cdef int _frame_evoked_at(self, int position) except -2
    cdef bint _has_tree_before(self, int frame, int position) except -1
    @cython.locals(position=int)
    cdef bint _is_an_edit(self, int frame) except -1
    @cython.locals(chosen=int, frame=int)
    cdef object _retract(self, int start, int end)
