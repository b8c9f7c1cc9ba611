cimport cython
from slotnet.search.chart cimport Chart
from slotnet.search.derivation cimport Derivation, Legend, Sheet
from slotnet.search.hypotheses cimport Hypothesis
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.search cimport Search
from slotnet.search.survey cimport Survey

cdef int NONE, FILLER, KEPT, LEAF, UNDER_VALUE, SPLICED, SHEET_SIZE
cdef int CHOICE_SIZE, FRAME, EVOKED_START, EVOKED_END, LISTING, TOP
cdef int NODE_SIZE, LABEL, STYLE, VALUE, START, END, PARENT, AFTER, PARTS

@cython.final
cdef class Engine:
    cdef Legend _legend
    cdef Sheet _sheet
    cdef Lattice _lattice
    cdef Memo _memo
    cdef Chart chart
    cdef Survey survey
    cdef Search search
    cdef int _pending_count
    cdef object now
    cdef int[::1] _label_style, _arc_label, _arc_target, _pending_match, _pending_parent

    cdef int parse(self, str text, int wanted) except -2
    @cython.locals(derivation=Derivation)
    cdef Derivation derive(self, str text, int rank)
    cdef object _copy_choice(self, Hypothesis hypothesis, int choice)
    cdef int _copy_tree(self, int top) except -1
    @cython.locals(is_node=bint)
    cdef int _copy_match(self, int match, int parent) except -1
    cdef int _add_node(self, int match, int parent) except -2
    cdef bint _stops_paths(self, int node) except -1
    cdef int _push(self, int match, int parent) except -1
    cdef int _grow_pending(self) except -1
