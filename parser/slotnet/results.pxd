cimport cython
from slotnet cimport spans
from slotnet.derivation.derivation cimport Derivation
from slotnet.derivation cimport skipping
from slotnet.judging cimport doubting, scopes, wholes
from slotnet.judging.doubting cimport Judge
from slotnet.judging.scopes cimport Scopes
from slotnet.search.engine cimport Engine
from slotnet.spans cimport Slot, Span
from slotnet.structure cimport filling, nested_values
from slotnet.structure.filling cimport Filled

@cython.final
cdef class Frame(Filled):
    cdef readonly str name
    cdef readonly object confidence

@cython.final
cdef class Rejection:
    cdef readonly Parse parse
    cdef readonly str reason
    cdef readonly list foreign

@cython.final
cdef class Vote:
    cdef list passed_over, amended

@cython.final
cdef class Parse:
    cdef readonly str text, error, domain
    cdef Rejection _rejection
    cdef object _guess
    cdef tuple _scores
    cdef readonly bint exact
    cdef readonly object hypothesis
    cdef list _runners_up, _frames, _doubts
    cdef Vote _vote
    cdef Scopes _scopes
    cdef Derivation _derivation

cdef Parse robust_parse(Engine engine, int runners_up)
cdef Parse best_parse(Engine engine, int runners_up)
@cython.locals(rejection=Rejection, empty=Parse)
cdef Parse rejected(Parse parse, list foreign, str reason)
cdef int set_guess(Parse parse, object guess) except -1
@cython.locals(guess=Parse, frame=Frame, slot=Slot)
cdef int _find_unknown_names(Parse parse) except -1
@cython.locals(slot=Slot)
cdef int convert_values(Parse parse, object convert) except -1
@cython.locals(parse=Parse)
cpdef Parse new_parse(Derivation derivation, bint exact)
cdef bint has_frames(Parse parse) except -1
cdef bint fills(Parse parse, list paths) except -1
cdef int set_verdict(Parse parse, object verdict) except -1
cdef object objection_to(Parse parse)
cdef int set_runners_up(Parse precise, Parse robust) except -1
cdef int set_domain(Parse parse, str domain, tuple scores) except -1
cdef Span all_words(Parse parse)
cdef int set_passed_over(Parse parse, list words) except -1
@cython.locals(derivation=Derivation, frame=Frame, span=Span, word=int)
cdef int set_heard(Parse parse, str text, list amendments, list starts, list ends) except -1
cdef int doubt_as_misheard(Parse parse, list places) except -1
@cython.locals(span=Span)
cdef Span _stretch(str text, int start, int end)
@cython.locals(frame=Frame, judge=Judge)
cdef list _doubts_of(Parse parse)
@cython.locals(frame=Frame, ruling=Scopes)
cdef list frames_of(Parse parse)
@cython.locals(frame=Frame, slot=Slot)
cdef bint _may_have_parts(Derivation derivation, list frames) except -1
@cython.locals(frame=Frame)
cdef Frame _frame(Derivation derivation, int node, Scopes ruling)
@cython.locals(slot=Slot, names=list)
cdef bint _is_negated_by_slot(Frame frame, int label) except -1
