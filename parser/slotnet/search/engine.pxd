cimport cython
from slotnet.search cimport repeats
from slotnet.search.chart cimport Chart
from slotnet.search.corrections cimport Corrections
from slotnet.search.derivation cimport Derivation, Legend, Sheet
from slotnet.search.expecting cimport Expectation
from slotnet.search.hypotheses cimport Hypothesis
from slotnet.search.lattice cimport Lattice
from slotnet.search.live_lists cimport LiveLists
from slotnet.search.memo cimport Memo
from slotnet.search.search cimport Search
from slotnet.search.survey cimport Survey

cdef int NONE, FILLER, KEPT, LEAF, UNDER_VALUE, REPLACED, SPLICED, WILD, CUT_OFF, SHEET_SIZE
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
    cdef Corrections _corrections
    cdef Expectation _expectation
    cdef LiveLists lists
    cdef list expected
    cdef dict _entries, _spellings
    cdef set _hesitations
    cdef int _pending_count, _filler_arc
    cdef object now
    cdef int[::1] _label_style, _arc_label, _arc_target, _pending_match, _pending_parent

    cdef int parse(self, str text, int wanted) except -2
    cdef int _try_without_repeats(self, str text, int wanted) except -1
    cdef bint _is_symbol(self, str text, int position) except -1
    cdef int _search(self, str text, int wanted, list left_out) except -1
    cdef int _look(self) except -1
    cdef int _look_with_lists(self, str text, LiveLists lists) except -1
    cdef dict _find_near(self, list words, LiveLists lists, dict exact)
    cdef int _hesitations_in(self, int wildcard) except -2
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
