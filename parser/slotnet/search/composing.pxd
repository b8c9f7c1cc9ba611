cimport cython
from slotnet.search cimport wording
from slotnet.search.derivation cimport Derivation
from slotnet.search.terms cimport Term

cdef int NONE, FILLER, LEAF, AFTER, LABEL, NODE_SIZE, PARTS, VALUE
cdef int CALL, CONSTANT, EACH, NOW, OR, PART, TEXT, TODAY

@cython.locals(composer=Composer)
cdef object value_of(Derivation derivation, int top, str text)
@cython.locals(node=int)
cdef bint _holds_formula(Derivation derivation, int top) except -1

@cython.final
cdef class Composer:
    cdef Derivation derivation
    cdef dict values

    @cython.locals(node=int)
    cdef object compose(self, int top)
    cdef object _own_value(self, int node)
    @cython.locals(part=int, only=int)
    cdef object _inherited_value(self, int node)
    @cython.locals(choice=Term)
    cdef object _work_out(self, Term term, int node)
    @cython.locals(argument=Term)
    cdef object _call(self, Term term, int node)
    @cython.locals(part=int)
    cdef list _parts(self, int node, str name)
