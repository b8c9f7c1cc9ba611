cimport cython

@cython.final
cdef class LiveList:
    cdef readonly list entries
    cdef readonly dict by_spelling

cdef str _plainest(str key, dict spellings)

@cython.final
cdef class LiveLists:
    cdef readonly dict lists, near
    cdef dict _spellings
    cdef list _endings
    cdef set _hesitations

    @cython.locals(live=LiveList, start=int, keys=list, spellings=list)
    cdef dict find_exact(self, list words)
    @cython.locals(key=str, position=int, by_spelling=dict)
    cdef object _find_from(self, int start, list keys, list spellings, int symbol, dict found)
    cdef dict find_near(self, list words, bytearray is_free, bytearray is_unknown)
