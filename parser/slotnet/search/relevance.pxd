cimport cython
from slotnet.search.lattice cimport Lattice
from slotnet.search.survey cimport Survey

cdef int FOREIGN, OWN, NOTHING, WILDCARD, FALLBACK, SLOT, SET_PHRASE, EVOKING
cdef int ENOUGH_VALUES

@cython.final
cdef class Relevance:
    cdef Lattice _lattice
    cdef Survey _survey
    cdef int _foreign_weight
    cdef int[::1] _root_counts, _own_weights, _other_weights, _reader, _reach

    @cython.locals(balance=int, values=int, position=int)
    cdef list foreign_words(self)
    cdef bint _goes_on(self, int position) except -1
    @cython.locals(position=int, hit=int, one=int, reader=int)
    cdef int _find_readers(self) except -1
    @cython.locals(position=int)
    cdef int _note(self, int start, int end, int reader) except -1
