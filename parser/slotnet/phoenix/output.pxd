cimport cython
from slotnet.results cimport Parse
from slotnet.search.derivation cimport Derivation

cdef int NONE, LEAF, SPLICED, START, END, PARENT, AFTER, NODE_SIZE, CHOICE_SIZE, FRAME, TOP

@cython.locals(parse=Parse, runner_up=Parse, out=list)
cpdef str format_parses(list parses, bint extract=*)
cdef tuple _score(Derivation derivation)
@cython.locals(choice=int, frame=str)
cdef int _add_parse(Derivation derivation, bint extract, list out) except -1
cdef int _add_tree(Derivation derivation, int top, list out) except -1
cdef int _add_extract(Derivation derivation, int top, str frame, list out) except -1
cdef int _add_leaf(Derivation derivation, int node, list out) except -1
cdef int _add_words(Derivation derivation, int start, int end, list out) except -2
