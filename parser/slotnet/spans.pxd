cimport cython
from slotnet.derivation cimport composing, skipping, wording
from slotnet.derivation.derivation cimport Derivation

cdef class Span:
    cdef str _utterance
    cdef readonly int start, end

@cython.final
cdef class Node(Span):
    cdef readonly str name
    cdef Derivation _derivation
    cdef int _node

@cython.final
cdef class Slot(Span):
    cdef readonly str name, error
    cdef readonly object value, confidence
    cdef readonly bint near
    cdef Derivation _derivation
    cdef int _node

@cython.final
cdef class Doubt(Span):
    cdef readonly str reason

@cython.locals(doubt=Doubt)
cdef Doubt new_doubt(str reason, Span words)
@cython.locals(slot=Slot)
cdef Slot new_slot(Derivation derivation, int node)
cdef list new_trees(Derivation derivation, list nodes)
@cython.locals(tree=Node)
cdef Node _node(Derivation derivation, int node)
@cython.locals(span=Span)
cdef Span new_span(Derivation derivation, int start, int end)
cdef int _locate(Span span, Derivation derivation, int start, int end) except -1
@cython.locals(span=Span, index=Py_ssize_t)
cdef list skipped_spans(Derivation derivation)
