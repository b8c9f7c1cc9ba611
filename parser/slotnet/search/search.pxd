cimport cython
cimport slotnet.search.layout as layout
from slotnet.search.hits cimport Hits
from slotnet.search.policy cimport Policy
from slotnet.support.budget cimport Budget
from slotnet.support.records cimport Bits

cdef Bits FIRST_BIT

@cython.final
cdef class Search:
    cdef readonly Policy policy
    cdef readonly object nests
    cdef Hits _hits
    cdef Budget _budget
    cdef readonly int choice_count
    cdef int leader_count, _count, _next_evocation
    cdef size_t _next_candidate
    cdef Bits _open_bits
    cdef readonly bint is_exact
    cdef layout.Hypothesis[::1] _hypotheses
    cdef layout.Choice[::1] choices
    cdef int[::1] _totals, _arriving, _live, _leaders

    cdef int run(self, Policy policy, int wanted) except -1
    cdef int choose(self, int rank) except -1
    cdef int add_choice(self, int frame, int start, int end, int match, int listing) except -1
    cdef inline int _leader(self, int rank) except -1
    @cython.locals(place=int)
    cpdef int total(self, int rank, int criterion) except? -2
    @cython.locals(child=size_t, place=size_t)
    cdef inline int _child_of(self, size_t parent, int frame, int opening, layout.Candidate taken) except -1
    @cython.locals(place=size_t)
    cdef inline int _add(self, size_t number, size_t criterion, int amount) except -1
    cdef int _open_clause(self) except -1
    @cython.locals(parent=int)
    cdef int _open_for_next_evocation(self, int position) except -1
    cdef list _take_ready_parents(self, int position)
    cdef int _open(self, int parent, int frame, int evocation, int cost, int position) except -1
    cdef inline bint _has_candidate_at(self, int position) except -1
    @cython.locals(bit=Bits, parent=size_t, rank=size_t)
    cdef int _take_candidates(self, int position) except -1
    @cython.locals(child=size_t)
    cdef inline int _extend(self, size_t parent, int opening, layout.Candidate candidate) except -1
    cdef inline int _fill(self, size_t child, Bits bit) except -1
    @cython.locals(nest=int, move=int, gain=int, opened=int, cost=int, child=size_t)
    cdef int _extend_within(self, size_t parent, layout.Candidate candidate, Bits bit) except -1
    cdef inline int _admit_arrivals(self, size_t position) except -1
    @cython.locals(rival=size_t, last=size_t, frame=size_t)
    cdef int _admit(self, size_t new, int position) except -1
    @cython.locals(bits=Bits, chances=int)
    cdef inline bint _dominates(self, size_t first, size_t second, int position) except -1
    cdef int _drop_worst(self, int frame) except -1
    @cython.locals(index=size_t, number=size_t)
    cdef inline int _find_leaders(self, bint is_final) except -1
    cdef inline int _rank(self, int number, bint by_end) except -1
    cdef inline bint _comes_before(self, size_t first, size_t second, bint by_end) except -1
    @cython.locals(place=size_t)
    cdef inline int _lead(self, size_t first, size_t second, int slots_lost) except? -123456789
    @cython.locals(by_span=int)
    cdef bint _wins_tie(self, int first, int second) except -1
    @cython.locals(total=object)
    cdef object priority(self, int number, int since)
