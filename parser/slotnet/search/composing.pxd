cimport cython
from slotnet.search cimport wording
from slotnet.search.derivation cimport Derivation
from slotnet.search.terms cimport Term

cdef int NONE, FILLER, LEAF, WILD, AFTER, NODE_SIZE, PARTS, VALUE
cdef int CALL, CONSTANT, EACH, NOW, OR, PART, TEXT, TODAY

@cython.locals(composer=Composer)
cdef object value_of(Derivation derivation, int top, str text)
@cython.locals(node=int)
cdef bint _holds_formula(Derivation derivation, int top) except -1

@cython.final
cdef class Composer:
    cdef Derivation derivation
    cdef int top
    cdef str text
    cdef list _values

    @cython.locals(count=int)
    cdef object compose(self)
    @cython.locals(node=int, index=int, is_skipped=bint)
    cdef int _work_out_parts(self, int count) except -1
    cdef object _value(self, int node)
    cdef object _own_value(self, int node)
    @cython.locals(part=int, only=int)
    cdef object _inherited_value(self, int node)
    @cython.locals(choice=Term)
    cdef object _work_out(self, Term term, int node)
    @cython.locals(is_whole=bint)
    cdef str _text(self, int node)
    cdef object _remembered_call(self, Term term, dict by_text, int node)
    @cython.locals(argument=Term, part=int)
    cdef object _call(self, Term term, int node)
    @cython.locals(is_valued=bint)
    cdef int _next_part(self, int part, int node, int rule) except -2
    cdef object _value_or_text(self, int part)
