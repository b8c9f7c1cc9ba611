cimport cython
cimport slotnet.search.layout as layout
from slotnet.chart.chart cimport Chart
from slotnet.lattice.lattice cimport Lattice
from slotnet.search.policy cimport Policy
from slotnet.support.records cimport Bits

cdef class WholeSentences(Policy):
    cdef Chart _chart
    cdef Lattice _lattice
    cdef bytearray _may_skip
    cdef int _separator, _first_root, _most_in_sentence, _most_in_all, _mode
    cdef int[::1] _root_frame, _slot_of_arc, worth, _cheapest
    cdef Bits[::1] _roots
    cdef dict roots

    @cython.final
    cdef int allow(self, bytearray may_skip, int most_in_sentence, int most_in_all) except -1
    @cython.final
    cdef inline int slot_of(self, size_t arc) except -2
    cdef int rewind(self) except -1
    cdef int advance(self) except -1
    @cython.final
    @cython.locals(may_skip=bint)
    cdef int _set_penalties(self, int size) except -1
    @cython.final
    cdef int _reach(self, int start, int end, int cost) except -1
    @cython.final
    cdef int _offer_sentences(self, int position) except -1
    @cython.final
    cdef inline int matches(self, int root, int position) except -2
    @cython.locals(number=int)
    cdef object _offer_matches(self, int root, int position, bint may_edit)
    @cython.final
    cdef bint _is_admitted(self, int root, int number) except -1
    @cython.final
    cdef int _offer_sentence(self, int root, int number, int cost) except -1
    @cython.final
    cdef int _pass_over(self, int position) except -1
    @cython.final
    cdef int _make_cheap(self, int start, int end, int worth) except -1
    @cython.final
    cdef int _offer_lone_slots(self, int position) except -1

cdef int skip_cost(int position, int size) except -1
