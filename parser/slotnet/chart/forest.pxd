cimport cython
cimport slotnet.chart.layout as layout
from slotnet.support.budget cimport Budget

@cython.final
cdef class Forest:
    cdef readonly Budget budget
    cdef layout.Match[::1] matches
    cdef layout.Link[::1] links
    cdef int match_count, link_count
    cdef int[::1] unfolded, arc_label, arc_value, label_style

    @cython.locals(match=size_t)
    cdef int new_match(self, int run, int start, int end, int arc, int trail) except -2
    @cython.locals(link=size_t)
    cdef int extended(self, int trail, int match, int call) except -2
    cdef int longest(self, int match) except -2
    cdef int style(self, int match) except -2
    cdef bint is_named(self, int match) except -1
    @cython.locals(count=int, index=int, link=int)
    cdef int unfold(self, int top, bint has_replaced) except -1
    @cython.locals(index=int)
    cpdef list tree_of(self, int top)
