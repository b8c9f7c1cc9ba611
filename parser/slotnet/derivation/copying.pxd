cimport cython
from slotnet.chart.forest cimport Forest
from slotnet.derivation.derivation cimport Derivation, Legend, Sheet
from slotnet.derivation.layout cimport Pending
from slotnet.lattice.lattice cimport Lattice

@cython.final
cdef class Copier:
    cdef Legend _legend
    cdef Lattice _lattice
    cdef Forest _forest
    cdef Sheet _sheet
    cdef object _store
    cdef Pending[::1] _pending
    cdef int _pending_count, _frame

    @cython.locals(derivation=Derivation, sheet=Sheet, first=int)
    cdef Derivation begin(self)
    cdef int open_frame(self, int frame, int evoked_start, int evoked_end) except -1
    @cython.locals(number=int)
    cdef int copy_tree(self, int top, int listing) except -1
    cdef int finish(self, Derivation derivation) except -1
    @cython.locals(is_node=bint)
    cdef inline int _copy_match(self, int number, int parent) except -1
    cdef int _add_hesitations(self, int start, int end, int parent) except -1
    cdef inline int _new_node(self, int label, int style, int start, int end, int parent) except -1
