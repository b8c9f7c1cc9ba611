cimport cython
from slotnet.words cimport text
from slotnet.derivation.derivation cimport Derivation

@cython.locals(part=int, marked=list)
cdef str text_value(Derivation derivation, int node)
cdef bint _is_all_in_one_part(Derivation derivation, int number) except -1
cdef str said_text(Derivation derivation, int node)
@cython.locals(first=int)
cdef bint is_all_of(Derivation derivation, int part, int node) except -1
@cython.locals(part=int, has_value=bint, marked=list)
cdef list _marked_parts(Derivation derivation, int node, int holdings)
@cython.locals(part=int, end=int)
cdef str _edited_text(Derivation derivation, int node, list marked)
@cython.locals(position=int)
cdef bint _has_dropped_words(Derivation derivation, int start, int end) except -1
cdef str _known_words(Derivation derivation, int start, int end)
