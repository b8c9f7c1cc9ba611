cimport cython
cimport slotnet.chart.layout as layout
from slotnet.chart.forest cimport Forest
from slotnet.lattice.lattice cimport Lattice
from slotnet.support.budget cimport Budget
from slotnet.support.records cimport Bits, Long

cdef int LONGEST_CUE

cdef class Conditions:
    cdef readonly Lattice lattice
    cdef readonly Budget budget
    cdef readonly Forest forest
    cdef set looked_past
    cdef int entry_blocks, look_back_count
    cdef layout.LookBack[::1] look_backs
    cdef Long _first_origin, _next_origin
    cdef int[::1] entry_net
    cdef Long[::1] _last_ends
    cdef Bits[::1] entry_bits, possible, _anywhere
    cdef layout.Condition[::1] _conditions
    cdef layout.CueSearch[::1] _searches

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
    @cython.locals(end=int)
    cdef inline int longest_end(self, int match) except -2
    @cython.final
    @cython.locals(found=bint)
    cdef bint holds(self, size_t number, int position) except -1
    @cython.final
    cdef inline int _note_look_back(self, int run, int position, int cue) except -1
    @cython.final
    @cython.locals(start=int)
    cdef int last_match(self, int cue, int position) except -2
    @cython.final
    cdef inline bint _follows(self, int cue, int position) except -1
    @cython.final
    cdef inline bint _precedes(self, int cue, int position) except -1
    @cython.final
    cdef bint _is_among_skips(self, int cue, int position) except -1
    @cython.final
    cdef inline layout.CueSearch _search_for(self, size_t cue) except *
    @cython.final
    @cython.locals(room=Long)
    cdef int _begin_search(self, size_t cue) except -1
    @cython.final
    @cython.locals(origin=Long, row=size_t, here=size_t, carried=int)
    cdef int _last_end(self, size_t cue, int position) except -2
    @cython.final
    cdef int _note_ends(self, int cue, int start, Long origin) except -1
    @cython.final
    @cython.locals(start=int, stop=int)
    cdef int _next_start(self, int cue, int position) except -2
    @cython.final
    @cython.locals(end=Long)
    cdef inline bint _ends_at(self, size_t cue, int position) except -1
    @cython.final
    @cython.locals(index=size_t, blocks=size_t, shift=int, start=int, stop=int)
    cdef inline Long _scan(self, size_t cue, int position) except? 0
