cimport cython
from slotnet.search cimport repeats
from slotnet.search.chart cimport Chart
from slotnet.search.copying cimport Copier
from slotnet.search.corrections cimport Corrections
from slotnet.search.derivation cimport Derivation
from slotnet.search.expecting cimport Expectation
from slotnet.search.fragments cimport FragmentFinder
from slotnet.search.gist cimport Gist
from slotnet.search.hypotheses cimport Hypothesis
from slotnet.search.lattice cimport Lattice
from slotnet.search.live_lists cimport LiveLists
from slotnet.search.relevance cimport Relevance
from slotnet.search.search cimport Search
from slotnet.search.sentences cimport SentenceSearch
from slotnet.search.survey cimport Survey

cdef int CUT_OFF, LONGEST_PASSAGE

@cython.final
cdef class Engine:
    cdef Lattice lattice
    cdef Chart chart
    cdef Survey survey
    cdef Search search
    cdef SentenceSearch sentences
    cdef Corrections _corrections
    cdef Expectation _expectation
    cdef Copier _copier
    cdef Gist _gist
    cdef Relevance _relevance
    cdef FragmentFinder _finder
    cdef LiveLists lists
    cdef list expected, _sure, _doubtful, _fragments
    cdef dict _entries, _spellings
    cdef object now
    cdef tuple _parts
    cdef Engine _scout
    cdef bint _may_scout

    cdef object look(self, str text)
    @cython.locals(is_plain=bint)
    cdef unsigned long long gist(self) except? 0
    cdef list foreign_words(self)
    cdef int word_count(self) except -2
    cdef int choose(self, str text, int wanted) except -2
    cdef int _leave_out_fragments(self, str text, FragmentFinder finder, list suspects) except -1
    cdef list _all_fragments(self)
    cdef int _leave_out_repeats(self, str text) except -1
    cdef int _try_without_doubtful(self, str text, int wanted, list doubtful) except -1
    cdef bint _is_number(self, str text, int position) except -1
    cdef int _look_without(self, str text, list left_out) except -1
    cdef int begin_chart(self, str text, dict more_readings) except -1
    @cython.locals(scout=Engine)
    cdef Engine scout(self)
    @cython.locals(start=int, end=int)
    cdef int _look_once(self, str text) except -1
    @cython.locals(scout=Engine, word=int, shift=int, first=int)
    cdef int _send_scout(self, str text, int start, object middle, int end, list fragments) except -1
    cdef int _find_hits(self, str text) except -1
    cdef int _survey(self) except -1
    cdef int _survey_with_lists(self, str text, LiveLists lists) except -1
    cdef dict _find_near(self, list words, LiveLists lists, dict exact)
    cdef Derivation derive(self, str text, int rank)
    cdef Derivation derive_from(self, str text, Hypothesis last)
