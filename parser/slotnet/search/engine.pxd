cimport cython
from slotnet.search.chart cimport Chart
from slotnet.search.derivation cimport Derivation, Legend
from slotnet.search.hypotheses cimport Hypothesis
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.search cimport Search
from slotnet.search.survey cimport Survey

cdef int NONE, FILLER, LEAF, SPLICED, AFTER

@cython.final
cdef class Engine:
    cdef Legend _legend
    cdef Lattice _lattice
    cdef Memo _memo
    cdef Chart chart
    cdef Survey survey
    cdef Search search
    cdef int _pending_count
    cdef int[::1] _arc_label, _arc_target, _pending_match, _pending_parent

    cdef list best(self, str text, int wanted)
    cdef Derivation derive(self, str text, Hypothesis last)
    cdef int _copy_choice(self, Hypothesis choice, Derivation derivation) except -1
    cdef int _copy_tree(self, int top, list nodes) except -1
    @cython.locals(style=int)
    cdef int _copy_match(self, int match, int parent, list nodes) except -1
    cdef int _push(self, int match, int parent) except -1
