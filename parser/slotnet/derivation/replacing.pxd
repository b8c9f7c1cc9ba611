cimport cython
from slotnet.derivation.derivation cimport Derivation

@cython.locals(top=int, nodes=list, earlier=list, corrected=bint, is_edited=bint)
cdef set replaced_nodes(Derivation derivation, int frame, set left_out, dict owners)
cdef bint _repeats(Derivation derivation, int top, str name, object form) except -1
cdef bint _may_replace(Derivation derivation, int frame) except -1
cdef dict _fills(Derivation derivation, int top)
cdef int _edit_in_force(Derivation derivation, int gap_start, int gap_end, int edit) except -2
cdef int last_within(list positions, int start, int end) except -2
