cimport cython
from slotnet cimport results
from slotnet.choosing.methods cimport Methods
from slotnet.choosing.nbest cimport NBest
from slotnet.search.options cimport Options
from slotnet.results cimport Frame, Parse
from slotnet.spans cimport Slot, Span
from slotnet.search.engine cimport Engine
from slotnet.lattice.lattice cimport Lattice

cdef double DOUBT, ASKED_ODDS, UNASKED_ODDS, FOREIGN_ODDS, MOST_EVIDENCE
cdef int MOST_REPARSED_CHARACTERS, MOST_DONORS

@cython.final
cdef class Phrase:
    cdef dict longer
    cdef list others
    cdef int number
    cdef double log_weight

    @cython.locals(phrase=Phrase)
    cdef int add(self, int number, object heard, str said, double weight) except -1

@cython.final
cdef class Claim:
    cdef str frame, slot
    cdef double support, confidence, evidence
    cdef int last_voter, start, end
    cdef bint is_of_slots

@cython.final
cdef class Ballot:
    cdef int number, index
    cdef bint is_foreign
    cdef double likelihood
    cdef str text
    cdef Parse parse
    cdef list claims, confused, uncovered

@cython.final
cdef class Tally:
    cdef Options options
    cdef Methods methods
    cdef Engine engine
    cdef dict ballots, claims
    cdef Phrase _tree
    cdef list ledger, _new_claims
    cdef double total, relevant, foreign
    cdef long long _reparsed

    @cython.locals(ballot=Ballot, frame=Frame, slot=Slot)
    cdef Ballot ballot(self, str text, int index)
    cdef Ballot amended_ballot(self, Ballot voter, list amendments)
    @cython.locals(donor=Ballot, donors=int, frame=Frame, slot=Slot)
    cdef list remedies(self, Claim claim, bint is_wanted, Ballot winner)
    @cython.locals(claim=Claim)
    cdef int add(self, Ballot voter, double weight) except -1
    @cython.locals(claim=Claim)
    cdef bint is_unanimous(self) except -1
    @cython.locals(lattice=Lattice, start=int, last=int, block=int)
    cpdef tuple describe(self, str word)
    cdef int _parse(self, Ballot ballot) except -1
    @cython.locals(claim=Claim, words=Span)
    cdef int _claim(self, Ballot ballot, object key, str frame, str slot, object basis) except -1
    @cython.locals(position=int)
    cdef int _find_phrases(self, Ballot ballot, Phrase tree) except -1
    @cython.locals(lattice=Lattice, claim=Claim, position=int, start=int, end=int)
    cdef int _follow(self, Ballot ballot, Phrase phrase, int first) except -1
    @cython.locals(phrase=Phrase)
    cdef int weigh_confusions(self, Ballot voter) except -1
    @cython.locals(claim=Claim)
    cdef int _weigh_said(self, Ballot voter, Ballot other, int number, double log_weight) except -1
    cdef int _note(self, Claim claim, int number, double log_weight, double amount) except -1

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
cdef tuple _key(Frame frame, Slot slot)
@cython.locals(claim=Claim, slot=Slot, highest=double)
cdef int _set_confidences(Frame frame, dict claims) except -1
cdef double _rounded(double share) noexcept
