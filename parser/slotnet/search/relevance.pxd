cimport cython
from slotnet.lattice.lattice cimport Lattice
from slotnet.search.hits cimport Hits

cdef int NOTHING, BY_WILDCARD, BY_FALLBACK, BY_SLOT, BY_SET_PHRASE, BY_EVOKING, ENOUGH_VALUES

@cython.final
cdef class Relevance:
    cdef Lattice _lattice
    cdef Hits _hits
    cdef int _foreign_weight
    cdef int[::1] _own_weights, _other_weights, _reader, _reach

    cdef list foreign_words(self)
    cdef bint _goes_on(self, int position) except -1
    cdef int _find_readers(self) except -1
    cdef int _note(self, int start, int end, int reader) except -1
