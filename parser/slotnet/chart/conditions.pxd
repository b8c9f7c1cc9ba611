cimport cython
from slotnet.chart.forest cimport Forest
from slotnet.lattice.lattice cimport Lattice
from slotnet.lattice.vocabulary cimport Bits
from slotnet.support.budget cimport Budget

cdef struct Condition:
    int kind, is_negated, cue, rival

cdef struct CueSearch:
    long long utterance
    int scanned, first_end, ends_end, cursor, asked, found

cdef class Conditions:
    cdef readonly Lattice lattice
    cdef readonly Budget budget
    cdef readonly Forest forest
    cdef object _store
    cdef set looked_past
    cdef int entry_blocks, _end_count
    cdef long long _utterance
    cdef int[::1] entry_net, _ends
    cdef Bits[::1] entry_bits, possible, _anywhere
    cdef Condition[::1] _conditions
    cdef CueSearch[::1] _searches

    cdef int matches(self, int net, int position) except -2
    @cython.final
    @cython.locals(possible=Bits, anywhere=Bits, block=size_t, blocks=size_t, position=size_t, row=size_t, next_row=size_t)
    cdef int _find_viable_entries(self) except -1
    @cython.final
    cdef inline bint may_occur(self, int entry) except -1
    @cython.final
    cdef inline bint _is_viable(self, size_t entry, size_t position) except -1
    @cython.final
    cdef inline int entry_matches(self, int entry, int position) except -2
    @cython.final
    @cython.locals(found=bint)
    cdef bint holds(self, int number, int position) except -1
    @cython.final
    cdef inline bint _follows(self, int cue, int position) except -1
    @cython.final
    cdef inline bint _precedes(self, int cue, int position) except -1
    @cython.final
    cdef bint _is_among_skips(self, int cue, int position) except -1
    @cython.final
    cdef inline int _begin_search(self, size_t cue) except -1
    @cython.final
    cdef int _last_end(self, size_t cue, int position) except -2
    @cython.final
    cdef inline int _make_room_for_ends(self, size_t cue) except -1
    @cython.final
    cdef inline int _scan(self, size_t cue, int stop) except -1
    @cython.final
    @cython.locals(later=int)
    cdef inline int _add_end(self, size_t cue, int end) except -1
    @cython.final
    @cython.locals(index=size_t)
    cdef inline int _next_viable(self, int cue, int position, int stop) except -2
    @cython.final
    cdef int _next_start(self, int cue, int position) except -2
