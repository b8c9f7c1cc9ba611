cimport cython
from slotnet.search.derivation cimport Derivation

cdef int NONE, FILLER, LEAF, MOVED, WILD, AFTER, END, NODE_SIZE, START, VALUE

@cython.locals(part=int)
cdef str text_value(Derivation derivation, int node, str text)
cdef str said_text(Derivation derivation, int node)
@cython.locals(first=int)
cdef bint is_all_of(Derivation derivation, int part, int node) except -1
@cython.locals(part=int, is_marked=bint)
cdef list _marked_parts(Derivation derivation, int node, bint with_values)
@cython.locals(part=int, end=int)
cdef str _edited_text(Derivation derivation, int node, list marked)
@cython.locals(position=int)
cdef bint _has_dropped_words(Derivation derivation, int start, int end) except -1
cdef str _known_words(Derivation derivation, int start, int end)
