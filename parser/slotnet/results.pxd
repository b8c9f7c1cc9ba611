cimport cython
from slotnet.search.derivation cimport Derivation
from slotnet.search cimport composing, replacing, skipping, wording
from slotnet.search.engine cimport Engine

cdef int NONE, SPLICED, START, END, PARENT, AFTER, PARTS, NODE_SIZE
cdef int CHOICE_SIZE, FRAME, EVOKED_START, EVOKED_END, TOP

cdef class Span:
    cdef readonly str text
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
cdef class Frame:
    cdef readonly str name
    cdef readonly list slots
    cdef readonly object confidence
    cdef list _replaced
    cdef Derivation _derivation
    cdef int _first, _end

@cython.final
cdef class Parse:
    cdef readonly str text, error
    cdef readonly bint exact
    cdef readonly object hypothesis
    cdef list _runners_up, _frames
    cdef Derivation _derivation

cdef Parse parse_seen(Engine engine, str text, int runners_up)
cdef Parse parse_with(Engine engine, str text, int runners_up)
@cython.locals(slot=Slot)
cdef int convert_values(Parse parse, object convert) except -1
@cython.locals(parse=Parse)
cdef Parse new_parse(Derivation derivation, bint exact)
cdef list frames_of(Parse parse)
@cython.locals(frame=Frame, choice=int)
cdef Frame _frame(Derivation derivation, int first, int end)
@cython.locals(node=int, end=int, replaced_until=int, is_spliced=bint)
cdef int _add_slots(Frame frame, int top, bint is_replaced) except -1
@cython.locals(slot=Slot)
cdef Slot _slot(Derivation derivation, int node)
cdef list _trees(Derivation derivation, list nodes)
@cython.locals(tree=Node)
cdef Node _node(Derivation derivation, int node)
@cython.locals(span=Span)
cdef Span _span(Derivation derivation, int start, int end)
cdef int _locate(Span span, Derivation derivation, int start, int end) except -1
@cython.locals(span=Span, index=Py_ssize_t)
cdef list _skipped(Derivation derivation)
