cimport cython
from slotnet cimport results
from slotnet.choosing.methods cimport Methods
from slotnet.choosing.nbest cimport NBest
from slotnet.search.options cimport Options
from slotnet.results cimport Frame, Parse
from slotnet.spans cimport Slot
from slotnet.search.engine cimport Engine

cdef double DOUBT, ASKED_ODDS, UNASKED_ODDS, FOREIGN_ODDS

@cython.final
cdef class Claim:
    cdef str frame, slot
    cdef double support, confidence
    cdef int last_voter

@cython.final
cdef class Ballot:
    cdef int index
    cdef bint is_foreign
    cdef double likelihood
    cdef str text
    cdef Parse parse
    cdef list claims

@cython.final
cdef class Tally:
    cdef Options options
    cdef Methods methods
    cdef Engine engine
    cdef dict ballots, claims
    cdef double total, relevant, foreign

    @cython.locals(ballot=Ballot, frame=Frame, slot=Slot)
    cdef Ballot ballot(self, str text, int index)
    cdef int _parse(self, Ballot ballot) except -1
    @cython.locals(claim=Claim)
    cdef int _claim(self, Ballot ballot, object key, str frame, str slot) except -1

@cython.final
cdef class Voting:
    cdef double _scale, _skip_cost, _beam, _most, _threshold
    cdef bint _allows_empty
    cdef dict _priors
    cdef list _root_name, _any_slot

    @cython.locals(claim=Claim, frame=Frame, tally=Tally)
    cdef Parse choose(self, Engine engine, NBest nbest, Options options, Methods methods)
    @cython.locals(voter=Ballot, claim=Claim, rank=int, index=int, score=double, top_score=double, weight=double, heaviest=double, has_result=bint, is_strict=bint)
    cdef int _count(self, NBest nbest, Tally tally) except -1
    @cython.locals(odds=double, priors=dict)
    cdef int _judge(self, Claim claim, double total, list asked) except -1
    @cython.locals(voter=Ballot, claim=Claim, threshold=double, gain=double, most=double)
    cdef Ballot _winner(self, list voters, bint is_strict)

@cython.locals(voter=Ballot, likeliest=Ballot, lead=double)
cdef bint _is_outweighed(Ballot winner, list voters) except -1
@cython.locals(frame=Frame, slot=Slot)
cdef list _disputed(Parse parse, Ballot likeliest, dict claims)
cdef tuple _key(Frame frame, Slot slot)
@cython.locals(claim=Claim, slot=Slot, highest=double)
cdef int _set_confidences(Frame frame, dict claims) except -1
cdef double _rounded(double share) noexcept
