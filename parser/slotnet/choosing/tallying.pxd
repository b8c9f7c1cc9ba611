cimport cython
from slotnet cimport results
from slotnet.choosing.methods cimport Methods
from slotnet.search.options cimport Options
from slotnet.results cimport Frame, Parse
from slotnet.spans cimport Slot, Span
from slotnet.search.engine cimport Engine
from slotnet.lattice.lattice cimport Lattice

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

cdef tuple claim_key(Frame frame, Slot slot)
