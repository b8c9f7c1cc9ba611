cimport cython
from slotnet cimport spans
from slotnet.derivation cimport replacing
from slotnet.derivation.derivation cimport Derivation, Legend
from slotnet.spans cimport Slot

cdef class Filled:
    cdef readonly list slots
    cdef list _replaced, _excluded
    cdef object _instances
    cdef Derivation _derivation
    cdef int _node

@cython.locals(top=int, replaced=set)
cdef object fill(Filled frame, set ruled_out)
@cython.locals(top=int, flags=dict)
cdef bint _is_nested(Derivation derivation, int frame) except -1
cdef int _add_match(Filled frame, int top, set replaced, object owner) except -1
@cython.locals(node=int, end=int, replaced_until=int, is_spliced=bint, slot=Slot)
cdef int _add_slots(Filled frame, int top, int fate, object owner) except -1
@cython.locals(slot=Slot, legend=Legend)
cdef int _fill_nested(Filled frame, set ruled_out) except -1
@cython.locals(top=int, last_end=int)
cdef list _matches(Derivation derivation, int frame, set ruled_out)
cdef bint _negates(Derivation derivation, int top, object owner) except -1
@cython.locals(slot=Slot, copy=Slot)
cdef int _share(Filled frame, object sharing, set own_roots) except -1
@cython.locals(slot=Slot)
cdef int read_other_slots(Filled frame) except -1
cdef int _note(Slot slot, dict known) except -1
