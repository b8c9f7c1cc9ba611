cimport cython
cimport slotnet.search.layout as layout
from slotnet.chart.forest cimport Forest
from slotnet.search cimport sentences
from slotnet.search.hits cimport Hits
from slotnet.search.most_slots cimport GivenHits
from slotnet.search.search cimport Search
from slotnet.search.sentences cimport WholeSentences

@cython.final
cdef class Edits:
    cdef readonly list skipped, fillers, doubted, strays
    cdef readonly dict substituted
    cdef readonly int skipped_in_slot, cost

@cython.final
cdef class SentenceSlots:
    cdef Search _search
    cdef WholeSentences _policy
    cdef Forest _forest
    cdef Edits edits
    cdef int _substituted_arc, _moved_arc, _frame
    cdef list provisos, matches

    cdef int expand(self) except -1
    cdef Edits changes(self)
    cdef int _note_gap(self, int start, int end) except -1
    @cython.locals(number=int, one=int, is_done=bint, is_in_slot=bint, moved_end=int)
    cdef int _take_slots(self, int top) except -1
    cdef int _listing_of(self, int arc) except -2
    cdef int _note_edit(self, int number, int slots_end) except -1

@cython.final
cdef class SentenceNesting:
    cdef Search _search
    cdef WholeSentences _policy
    cdef SentenceSlots _slots
    cdef Hits _hits
    cdef Forest _forest
    cdef GivenHits _given
    cdef list _phrase_roots
    cdef int _substituted_arc, _hits_end, _kept_count
    cdef layout.Choice[::1] _kept
    cdef bint _is_exact

    cdef bint is_needed(self) except -1
    @cython.locals(first=int, end=int, one=int, is_flat=bint)
    cdef int place_all(self) except -1
    cdef int _keep(self, int first) except -1
    @cython.locals(top=int, frame=int, start=int, end=int, one=int)
    cdef int _place(self, int opening, list tops) except -1
    cdef int _add_hit(self, int root, int match) except -1
    @cython.locals(edits=Edits, position=int, root=int, number=int, is_listed=bint, is_whole=bint)
    cdef int _add_phrases(self, int frame, int start, int end) except -1
    @cython.locals(edits=Edits, part=int, position=int)
    cdef bint _is_heard_alike(self, int number) except -1
    @cython.locals(edits=Edits, position=int)
    cdef int _note_unplaced(self, int top) except -1
    @cython.locals(edits=Edits, one=int)
    cdef int _excuse_strays(self, int phrase) except -1
