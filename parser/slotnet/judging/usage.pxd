cimport cython
from slotnet.derivation.derivation cimport Derivation
from slotnet.words cimport text

cdef int FREE, EVOKING, IN_TREE

@cython.final
cdef class Usage:
    cdef Derivation derivation
    cdef int size
    cdef bytearray _uses
    cdef list _trees

    cdef int traits(self, int position) except -1
    cdef bint is_free(self, int position) except -1
    cdef bint is_read(self, int position) except -1
    cdef bint are_unread(self, int start, int end) except -1
    cdef bint is_in_tree(self, int position) except -1
    @cython.locals(is_stumble=bint)
    cdef bint is_idle(self, int position) except -1
    cdef int neighbour(self, int position, int step) except -2
    @cython.locals(character=Py_UCS4)
    cdef str pause(self, int first, int second)
    cdef bint are_joined(self, int first, int last) except -1
    cdef bint _is_short_form(self, int end) except -1
    cdef str key(self, int position)
    @cython.locals(top=int)
    cdef int tree(self, int position) except -2
    cdef bint is_heeded(self, int position) except -1
    cdef int _use(self, int start, int end, int use) except -1

@cython.locals(usage=Usage, position=int, top=int, number=int)
cdef Usage usage_of(Derivation derivation)
