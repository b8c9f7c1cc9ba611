cimport cython
from slotnet.derivation cimport composing, skipping, wording
from slotnet.derivation.derivation cimport Derivation

cdef class Span:
    cdef str _utterance
    cdef readonly int start, end

@cython.final
cdef class Node(Span):
    cdef readonly str name
    cdef list _children
    cdef dict _values
    cdef Derivation _derivation
    cdef int _node

@cython.final
cdef class Slot(Span):
    cdef readonly str name, error
    cdef readonly object value, confidence
    cdef readonly bint near
    cdef object _owner
    cdef Derivation _derivation
    cdef int _node

@cython.final
cdef class Doubt(Span):
    cdef readonly str reason

@cython.locals(doubt=Doubt)
cdef Doubt new_doubt(str reason, Span words)
@cython.locals(doubt=Doubt)
cpdef Doubt doubt_in(str utterance, int start, int end, str reason)
@cython.locals(slot=Slot)
cdef Slot new_slot(Derivation derivation, int node)
cdef int work_out(Slot slot) except -1
cdef int put(dict holder, str name, object value, bint is_list) except -1
cdef list new_trees(Derivation derivation, list nodes, dict slots)
@cython.locals(tree=Node)
cdef Node new_inner_tree(Derivation derivation, str name, int start, int end, list nodes, dict values)
@cython.locals(tree=Node)
cdef Node _node(Derivation derivation, int node, dict slots)
@cython.locals(span=Span)
cdef Span new_span(Derivation derivation, int start, int end)
cdef int _locate(Span span, Derivation derivation, int start, int end) except -1
@cython.locals(span=Span, index=Py_ssize_t)
cdef list skipped_spans(Derivation derivation)
