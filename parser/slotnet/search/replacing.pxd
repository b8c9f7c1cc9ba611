cimport cython
from slotnet.search.derivation cimport Derivation

cdef int NONE, CHOICE_SIZE, FRAME, LISTING, TOP, START, END

@cython.locals(top=int, choice=int, nodes=list, earlier=list)
cdef set replaced_nodes(Derivation derivation, int first, int end)
cdef bint _all_repeat(Derivation derivation, int first, int end) except -1
cdef dict _fills(Derivation derivation, int top)
cdef int _edit_in_force(Derivation derivation, int gap_start, int gap_end, int edit) except -2
cdef int _last_within(list positions, int start, int end) except -2
