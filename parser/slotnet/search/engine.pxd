cimport cython
from slotnet.chart.chart cimport Chart
from slotnet.chart.detours cimport Detours
from slotnet.derivation.copying cimport Copier
from slotnet.derivation.derivation cimport Derivation
from slotnet.lattice.lattice cimport Lattice
from slotnet.lattice.live_lists cimport LiveLists
from slotnet.search.answers cimport Answers
from slotnet.search.hearings cimport Hearings
from slotnet.search.hits cimport Hits
from slotnet.search.marking cimport Marker
from slotnet.search.policy cimport Policy
from slotnet.search.relevance cimport Relevance
from slotnet.search.search cimport Search
from slotnet.search.sentence_slots cimport SentenceNesting, SentenceSlots
from slotnet.search.sentences cimport WholeSentences
from slotnet.support.budget cimport Budget

@cython.final
cdef class Engine:
    cdef readonly Budget budget
    cdef readonly Lattice lattice
    cdef readonly Chart chart
    cdef readonly Detours detours
    cdef readonly Hits hits
    cdef readonly Search search
    cdef Hearings _hearings
    cdef Answers _answers
    cdef Relevance _relevance
    cdef Policy _robust
    cdef WholeSentences _precise
    cdef SentenceSlots sentence_slots
    cdef SentenceNesting _nesting
    cdef Copier _copier
    cdef Marker _marker
    cdef dict _entries
    cdef bint _has_hits, _rejects, _ranks_by_slots
    cdef object now, context
    cdef LiveLists lists
    cdef list expected

    cpdef int read(self, str text) except -1
    @cython.locals(policy=Policy)
    cdef int _brief_provisos(self) except -1
    cdef bint guess_names(self) except -1
    cdef int find_hits(self) except -1
    cdef list foreign_words(self)
    cpdef int search_slots(self, int wanted) except -1
    cpdef Derivation derive(self, int rank)
    cdef inline int _note_edits(self, Derivation derivation) except -1
    cdef Derivation derive_sentences(self, bytearray may_skip, int most_in_sentence, int most_in_all)
    cdef Derivation derive_nothing(self)
    @cython.locals(node=int, matches=list)
    cdef int _grant(self, Derivation derivation, list of_sentences) except -1
    cdef Derivation _copy(self)
