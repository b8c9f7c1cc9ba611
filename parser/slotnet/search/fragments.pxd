cimport cython
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.survey cimport Survey

cdef int CUT_OFF, IN_NO_PHRASE, LIKELY_FRAGMENT, NONE, WORD_WORTH

@cython.final
cdef class FragmentFinder:
    cdef list _model, _values_are_fixed
    cdef Lattice _lattice
    cdef Survey _survey
    cdef int[::1] _root_counts, _arc_target
    cdef Memo _memo
    cdef set _hesitations
    cdef dict _claims

    @cython.locals(position=int, is_completed=bint)
    cdef list suspects(self, str text)
    cdef list confirmed(self, list suspects)
    @cython.locals(hit=int, is_inside=bint)
    cdef bint _is_suspect(self, str text, int position, bint is_completed) except -1
    @cython.locals(hit=int)
    cdef bint _is_no_loss(self, str text, int position) except -1
    cdef tuple _values(self, int match)
    @cython.locals(hit=int)
    cdef int _reach_over(self, int position) except -2
    @cython.locals(start=int, second=int, end=int, following=int)
    cdef inline bint _is_completed(self, str text, int position) except -1
    cdef bint _is_spelt_on(self, str text, int position) except -1
    @cython.locals(near=int)
    cdef object _log_odds(self, str text, int position)
    cdef object _hits_near(self, int position)
