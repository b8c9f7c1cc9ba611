cimport cython
from slotnet cimport results
from slotnet.choosing cimport tallying
from slotnet.choosing.tallying cimport Ballot, Claim, Phrase, Tally
from slotnet.choosing.methods cimport Methods
from slotnet.choosing.nbest cimport NBest
from slotnet.search.options cimport Options
from slotnet.results cimport Frame, Parse
from slotnet.spans cimport Slot, Span
from slotnet.search.engine cimport Engine

cdef double DOUBT, ASKED_ODDS, UNASKED_ODDS, FOREIGN_ODDS, MOST_EVIDENCE

@cython.final
cdef class Voting:
    cdef double _scale, _skip_cost, _beam, _most, _enough, _threshold
    cdef bint _allows_empty, _has_wildcards
    cdef dict _settings, _priors
    cdef Phrase _tree
    cdef list _root_name, _any_slot, _confusions

    @cython.locals(frame=Frame, tally=Tally, winner=Ballot, chosen=Ballot, parse=Parse, is_strict=bint, is_foreign=bint, runners_up=int)
    cdef Parse choose(self, Engine engine, NBest nbest, Options options, Methods methods)
    @cython.locals(claim=Claim, tally=Tally)
    cdef dict evidence(self, Engine engine, NBest nbest, Options options, Methods methods)
    @cython.locals(tree=Phrase)
    cdef Tally _tally(self, Engine engine, Options options, Methods methods)
    @cython.locals(likeliest=Ballot, claim=Claim)
    cdef list _vote(self, NBest nbest, Tally tally)
    @cython.locals(voter=Ballot, rank=int, index=int, score=double, top_score=double, weight=double, heaviest=double, has_result=bint)
    cdef int _count(self, NBest nbest, Tally tally) except -1
    @cython.locals(voter=Ballot)
    cdef int _count_paths(self, object graph, Tally tally) except -1
    cdef double _fit(self, Ballot voter, Options options) except -1
    @cython.locals(odds=double, priors=dict)
    cdef int _judge(self, Claim claim, double total, list asked) except -1
    @cython.locals(voter=Ballot, gain=double, most=double)
    cdef Ballot _winner(self, list voters, bint is_strict)
    @cython.locals(claim=Claim, threshold=double, gain=double)
    cdef double _gain(self, Ballot ballot, bint is_strict) except? -1
    @cython.locals(claim=Claim, chosen=Ballot, least=double, is_wanted=bint)
    cdef Ballot _amend(self, Ballot winner, Tally tally, list amendments)
    @cython.locals(trial=Ballot)
    cdef Ballot _settle(self, Claim claim, bint is_wanted, Ballot winner, Ballot chosen, Tally tally, list amendments)
    @cython.locals(claim=Claim)
    cdef bint _is_better(self, Ballot trial, Ballot chosen) except -1

@cython.locals(frame=Frame, slot=Slot)
cdef int _discount(Parse parse, list uncovered) except -1
@cython.locals(voter=Ballot, likeliest=Ballot, lead=double, correction=double)
cdef bint _is_outweighed(Ballot winner, list voters) except -1
@cython.locals(claim=Claim, evidence=double)
cdef double _evidence_for(Ballot ballot) except? -1
cdef double _odds_of(double evidence) except -1
@cython.locals(frame=Frame, slot=Slot)
cdef list _disputed(Parse parse, Ballot likeliest, dict claims)
@cython.locals(claim=Claim, slot=Slot, highest=double)
cdef int _set_confidences(Frame frame, dict claims) except -1
cdef double _rounded(double share) noexcept
