cimport cython
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.survey cimport Survey

cdef int CUT_OFF, IN_NO_PHRASE, LIKELY_FRAGMENT, NONE, WORD_WORTH

@cython.final
cdef class FragmentFinder:
    cdef list _model, _label_name, _values_are_fixed
    cdef Lattice _lattice
    cdef Survey _survey
    cdef int[::1] _root_counts, _arc_target, _arc_label, _label_style
    cdef Memo _memo
    cdef set _hesitations, _usual_fragments
    cdef dict _claims

    @cython.locals(position=int, is_completed=bint)
    cdef list suspects(self, str text)
    @cython.locals(position=int)
    cdef list candidates(self, str text)
    cdef list confirmed(self, list suspects)
    @cython.locals(hit=int, is_inside=bint)
    cdef bint _is_suspect(self, str text, int position, bint is_completed) except -1
    @cython.locals(hit=int)
    cdef int _fate_by_values(self, str text, int position, set slots) except -2
    cdef bint _is_idle(self, str text, int position) except -1
    @cython.locals(match=int)
    cdef tuple _reading(self, int top, int position)
    @cython.locals(hit=int)
    cdef bint _is_closed_over(self, int position, int reach, set slots) except -1
    @cython.locals(start=int, second=int, end=int, following=int)
    cdef inline bint _is_completed(self, str text, int position) except -1
    cdef bint _is_spelt_on(self, str text, int position, int start, int end, int following) except -1
    @cython.locals(near=int)
    cdef object _log_odds(self, str text, int position)
    cdef object _hits_near(self, int position)
