cimport cython
from slotnet cimport spans
from slotnet.derivation.derivation cimport Derivation
from slotnet.spans cimport Slot
from slotnet.structure.filling cimport Filled

cdef dict values_of(Filled frame)
@cython.locals(builder=Builder)
cdef Builder _builder(Filled frame)
@cython.locals(builder=Builder, slot=Slot)
cdef list trees_of(Filled frame)
@cython.locals(slot=Slot, node=int, holders=dict)
cdef bint is_structured(Filled frame) except -1

@cython.final
cdef class Builder:
    cdef Derivation derivation
    cdef int request
    cdef list keys
    cdef dict part_lists, _frames, _parts
    cdef bint _all_are_lists

    @cython.locals(slot=Slot)
    cdef dict build(self, Filled frame)
    @cython.locals(slot=Slot, kept=dict)
    cdef int _add_excluded(self, list slots, object instances) except -1
    cdef dict _values_of(self, object instance)
    @cython.locals(node=int, holder=dict, keys=dict, is_list=bint, name=str, above=str)
    cdef int _add(self, Slot slot) except -1
    cdef int _add_defaults(self, object instance) except -1
