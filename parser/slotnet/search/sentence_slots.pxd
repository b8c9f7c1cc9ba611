cimport cython
from slotnet.chart.forest cimport Forest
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
    cdef list provisos

    cdef int expand(self) except -1
    cdef Edits _changes(self)
    cdef int _note_gap(self, int start, int end) except -1
    @cython.locals(number=int, one=int, is_done=bint, is_in_slot=bint, moved_end=int)
    cdef int _take_slots(self, int top) except -1
    cdef int _listing_of(self, int arc) except -2
    cdef int _note_edit(self, int number, int slots_end) except -1
