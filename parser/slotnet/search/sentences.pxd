cimport cython
from slotnet.search.chart cimport Chart
from slotnet.search.hypotheses cimport Hypothesis, Pool
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.survey cimport Survey

cdef int NONE, FILLER, SPLICED, WORD_WORTH

@cython.final
cdef class Step:
    cdef Step previous
    cdef int cost, frame, root, match

@cython.final
cdef class Edits:
    cdef readonly list skipped, fillers, strays
    cdef readonly dict substituted
    cdef readonly int cost, skipped_in_slot

@cython.final
cdef class SentenceSearch:
    cdef object _tables
    cdef Lattice _lattice
    cdef Chart _chart
    cdef Memo _memo
    cdef Survey _survey
    cdef Pool _pool
    cdef Edits edits
    cdef int _first_sentence, _sentences_end, _separator, _most_cost, _substituted_arc
    cdef int[::1] _root_frame, _arc_label, _label_style
    cdef list _listings, _steps, _skips
    cdef dict _slot_of_arc, _substitutes

    cdef int _learn_slot(self, int root) except -1
    cdef Hypothesis read_exactly(self)
    @cython.locals(position=int, reading=int, skip=int)
    cdef Hypothesis read_with_edits(self, int most_cost, int most_in_all, Chart judge)
    @cython.locals(start=Step, step=Step, best=Step, position=int)
    cdef Hypothesis _search(self)
    @cython.locals(root=int, match=int, skip=int)
    cdef int _step_from(self, int position, Step last) except -1
    cdef int _offer_all(self, Step last, int root, int match, int cost) except -1
    @cython.locals(rival=Step, is_better=bint, step=Step)
    cdef int _offer(self, Step last, int root, int match, int end, int cost) except -1
    @cython.locals(step=Step, hypothesis=Hypothesis)
    cdef Hypothesis _hypothesis(self, Step last)
    @cython.locals(match=int, root=int, listing=int, link=int, slots_end=int, is_outside=bint)
    cdef Hypothesis _take_slots(self, Hypothesis hypothesis, int top)
    @cython.locals(match=int)
    cdef list _ending_before(self, list matches, int end)
    cdef bint _is_named(self, int match) except -1
    cdef bint _is_edit(self, int match, int slots_end) except -1
