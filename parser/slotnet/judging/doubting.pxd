cimport cython
from slotnet cimport spans
from slotnet.derivation cimport composing
from slotnet.derivation.derivation cimport Derivation
from slotnet.judging cimport usage
from slotnet.judging.scopes cimport Scopes
from slotnet.judging.usage cimport Usage
from slotnet.spans cimport Doubt, Slot, Span

cdef int FURTHEST_QUALIFIER, FURTHEST_REPEAT, LONGEST_JOINING, LONGEST_OPENING, LONGEST_VALUE

@cython.locals(judge=Judge)
cdef Judge new_judge(Derivation derivation, Scopes scopes)

@cython.final
cdef class Judge:
    cdef Derivation derivation
    cdef Usage usage
    cdef Scopes scopes
    cdef list doubts
    cdef set corrected
    cdef dict listed

    @cython.locals(last=Doubt, count=int)
    cdef int doubt(self, str reason, int start, int end) except -1
    @cython.locals(slot=Slot, has_roles=bint, top=int)
    cdef int see_frame(self, int frame, list slots, list replaced) except -1
    @cython.locals(earlier=Slot, later=Slot, index=int, back=int)
    cdef int _see_repeats(self, list slots, list required) except -1
    @cython.locals(usage=Usage, position=int, hesitates=bint)
    cdef bint _is_unjoined(self, Slot earlier, Slot later, bint is_required) except -1
    @cython.locals(slot=Slot, edits=list)
    cdef int _see_replaced(self, list slots, list replaced) except -1
    @cython.locals(earlier=Slot, own=int, lost=int)
    cdef bint _loses_a_unit(self, Slot slot, list replaced) except -1
    @cython.locals(derivation=Derivation, earlier=Slot, number=int)
    cdef bint _leaves_its_period(self, Slot slot, list replaced) except -1
    cdef object _composed(self, int node)
    @cython.locals(count=int)
    cdef int _units(self, int number) except -1
    @cython.locals(position=int)
    cdef list verdict(self)
    @cython.locals(last=Doubt, span=Span)
    cdef int _see_words_of_no_language(self) except -1
    @cython.locals(usage=Usage, end=int)
    cdef int _see_word(self, int position) except -1
    @cython.locals(usage=Usage)
    cdef bint _is_of_no_use(self, int position) except -1
    @cython.locals(usage=Usage, derivation=Derivation, end=int, traits=int, last=int, may_end=bint)
    cdef int _value_end(self, int start) except -1
    @cython.locals(usage=Usage, last=int, after=int, traits=int, has_corrected=bint)
    cdef int _see_edit(self, int start) except -1
    @cython.locals(usage=Usage, goes_on=bint)
    cdef bint _qualifies(self, int position) except -1
    cdef int _first_read(self, int position, int step) except -2
    cdef bint _is_typed(self, int position) except -1
    @cython.locals(usage=Usage, lead=int, is_owned=bint, is_led=bint)
    cdef bint _was_something_due(self, int position) except -1
    @cython.locals(usage=Usage)
    cdef bint _leads_to_value(self, int position) except -1
    @cython.locals(usage=Usage, is_link=bint)
    cdef bint _asks_for_more(self, int lead) except -1
    @cython.locals(usage=Usage)
    cdef bint _opens_clause(self, int position) except -1

cdef bint _is_same(object first, object second) except -1
