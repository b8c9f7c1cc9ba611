cimport cython
from slotnet.search.derivation cimport Derivation, Legend, Sheet
from slotnet.search.hypotheses cimport Hypothesis
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.survey cimport Survey

cdef int NONE, FILLER, KEPT, LEAF, REPLACED, SPLICED, WILD, UNDER_VALUE, SHEET_SIZE
cdef int CHOICE_SIZE, FRAME, EVOKED_START, EVOKED_END, LISTING, TOP
cdef int NODE_SIZE, LABEL, STYLE, VALUE, START, END, PARENT, AFTER, PARTS

@cython.final
cdef class Copier:
    cdef Legend _legend
    cdef Lattice _lattice
    cdef Memo _memo
    cdef Survey _survey
    cdef Sheet _sheet
    cdef set _hesitations
    cdef int _pending_count, _filler_arc
    cdef int[::1] _label_style, _arc_label, _arc_target, _pending_match, _pending_parent

    @cython.locals(derivation=Derivation)
    cdef Derivation copy(self, str text, Hypothesis last)
    cdef object _copy_choice(self, Hypothesis hypothesis, int choice)
    cdef int _copy_tree(self, int top) except -1
    @cython.locals(is_node=bint)
    cdef int _copy_match(self, int match, int parent) except -1
    cdef int _hesitations_in(self, int wildcard) except -2
    cdef int _add_node(self, int match, int parent) except -2
    cdef bint _stops_paths(self, int node) except -1
    cdef int _push(self, int match, int parent) except -1
    cdef int _grow_pending(self) except -1
