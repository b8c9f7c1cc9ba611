cimport cython
from slotnet.search cimport stumbles
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo

cdef int NONE, WORD_WORTH, FOLLOWED_BY, PRECEDED_BY, LAST_CUE, AT_START, AT_END

cdef class Context:
    cdef Lattice _lattice
    cdef readonly Memo memo
    cdef list stumbles
    cdef bint _has_fillers, _reads_stumbles, has_stumbles, _forgets_past
    cdef int _filler_entry, _filler_arc, entry_blocks, _first_cue, _cue_entries
    cdef unsigned int[::1] entry_bits, _viable_anywhere
    cdef int[::1] _entry_net, _condition_kind, _condition_negated, _condition_cue, _condition_rival
    cdef int[::1] _filler_match, _before_fillers, _cue_row, _last_cue_end, _next_cue_start

    cdef int matches(self, int net, int position) except -2
    cdef int _find_viable_entries(self, bint is_update) except -1
    cdef int _find_context(self) except -1
    cdef int _look_afresh(self, bint is_update) except -1
    cdef int _find_fillers(self) except -1
    cdef int _clear_fillers(self) except -1
    @cython.locals(position=int, start=int)
    cdef int _find_stumbles(self) except -1
    cdef int _start_skipping(self) except -1
    @cython.final
    cdef int before_fillers(self, int position) except -2
    cdef int matches_without_past(self, int net, int position) except -2
    @cython.final
    cdef int after_filler(self, int position) except -2
    cdef bint _holds(self, int condition, int position) except -1
    @cython.final
    cdef bint _follows(self, int cue, int position) except -1
    @cython.final
    cdef inline int entry_matches(self, int entry, int position) except -2
    @cython.final
    cdef int _last_end(self, int cue, int position) except -2
    @cython.final
    cdef int _next_start(self, int cue, int position) except -2
    @cython.final
    @cython.locals(block=int, bit=int, last_end=int, entry=int, position=int)
    cdef int _scan(self, int cue) except -2
    @cython.final
    cdef int _note_ends(self, int match, int row) except -1
    @cython.final
    cdef bint _may_occur(self, int cue) except -1
