cimport cython
from slotnet.derivation cimport wording
from slotnet.derivation.derivation cimport Derivation
from slotnet.derivation.terms cimport Term

cdef int MOST_REMEMBERED, LONGEST_REMEMBERED

cdef class Composer

cdef object value_of(Derivation derivation, int top)
@cython.locals(composer=Composer)
cdef Composer new_composer(Derivation derivation, int top)

@cython.final
cdef class Composer:
    cdef Derivation derivation
    cdef int top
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
    cdef object _remembered_call(self, Term term, dict by_text, int node)
    @cython.locals(argument=Term, part=int)
    cdef object _call(self, Term term, int node)
    @cython.locals(derivation=Derivation, taken_back=Composer, part=int, count=int)
    cdef object _with_its_year(self, object day, Term term, int node)
    @cython.locals(is_valued=bint)
    cdef int _next_part(self, int part, int node, int rule) except -2
    cdef bint _is_of_rule(self, int node, int rule) except -1
    cdef object _value_or_text(self, int part)
