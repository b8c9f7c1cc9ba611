cimport cython
from slotnet.derivation.derivation cimport Derivation
from slotnet.results cimport Parse

@cython.final
cdef class Page:
    cdef object _array
    cdef unsigned int[::1] _codes
    cdef size_t _length

    cdef str text(self)
    @cython.locals(character=Py_UCS4, end=size_t)
    cdef inline int add(self, str text) except -1
    @cython.locals(code=int, length=size_t)
    cdef inline int add_word(self, str text, Py_ssize_t start, Py_ssize_t end) except -1
    cdef inline Py_ssize_t _make_room(self, Py_ssize_t count) except -1

@cython.locals(parse=Parse, runner_up=Parse, page=Page)
cpdef str format_parses(list parses, bint extract=*)
cdef tuple _score(Derivation derivation)
@cython.locals(frame=str)
cdef int _add_parse(Derivation derivation, bint extract, Page out) except -1
cdef int _add_tree(Derivation derivation, int top, Page out) except -1
cdef int _add_extract(Derivation derivation, int top, str frame, Page out) except -1
cdef int _add_leaf(Derivation derivation, int node, Page out) except -1
cdef int _add_words(Derivation derivation, int start, int end, Page out) except -2
