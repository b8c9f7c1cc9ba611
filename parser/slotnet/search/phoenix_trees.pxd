cimport cython
from slotnet.search.memo cimport Memo

cdef int NONE, SPLICED, MOST_REVISITS

@cython.final
cdef class PhoenixTrees:
    cdef Memo _memo
    cdef int[::1] _net_group, _label_style, _arc_label

    cdef bint supersedes(self, int trail, int visit) except -1
    @cython.locals(style=int)
    cdef list _sub_nets(self, int trail)
