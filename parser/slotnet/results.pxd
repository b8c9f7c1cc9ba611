cimport cython
from slotnet cimport spans
from slotnet.search.derivation cimport Derivation
from slotnet.search cimport replacing
from slotnet.search.engine cimport Engine
from slotnet.spans cimport Slot

cdef int NONE, SPLICED, AFTER, PARTS, NODE_SIZE
cdef int CHOICE_SIZE, FRAME, EVOKED_START, EVOKED_END, TOP

@cython.final
cdef class Frame:
    cdef readonly str name
    cdef readonly list slots
    cdef readonly object confidence
    cdef list _replaced
    cdef Derivation _derivation
    cdef int _first, _end

@cython.final
cdef class Rejection:
    cdef readonly Parse parse
    cdef readonly str reason
    cdef readonly list foreign

@cython.final
cdef class Parse:
    cdef readonly str text, error, domain
    cdef readonly Rejection rejection
    cdef tuple _scores
    cdef readonly bint exact
    cdef readonly object hypothesis
    cdef list _runners_up, _frames
    cdef Derivation _derivation

cdef Parse parse_seen(Engine engine, str text, int runners_up)
cdef Parse parse_looked_at(Engine engine, str text, int runners_up)
cdef Parse parse_with(Engine engine, str text, int runners_up)
@cython.locals(rejection=Rejection, empty=Parse)
cdef Parse rejected(Parse parse, list foreign, str reason)
@cython.locals(slot=Slot)
cdef int convert_values(Parse parse, object convert) except -1
@cython.locals(parse=Parse)
cdef Parse new_parse(Derivation derivation, bint exact)
cdef bint has_frames(Parse parse) except -1
cdef bint fills(Parse parse, list paths) except -1
cdef int set_verdict(Parse parse, object verdict) except -1
cdef object objection_to(Parse parse)
cdef int set_runners_up(Parse precise, Parse robust) except -1
cdef int set_domain(Parse parse, str domain, tuple scores) except -1
cdef list frames_of(Parse parse)
@cython.locals(frame=Frame, choice=int)
cdef Frame _frame(Derivation derivation, int first, int end)
@cython.locals(node=int, end=int, replaced_until=int, is_spliced=bint)
cdef int _add_slots(Frame frame, int top, bint is_replaced) except -1
