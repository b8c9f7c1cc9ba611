cimport cython
from slotnet cimport results
from slotnet.options cimport Options
from slotnet.results cimport Parse
from slotnet.search.engine cimport Engine
from slotnet.search.hypotheses cimport Hypothesis
from slotnet.search.lexicon cimport Lexicon
from slotnet.search.sentences cimport Edits, SentenceSearch

cdef int CUT_OFF, MAX_PRECISE_WORDS

@cython.final
cdef class Methods:
    cdef object _tables, _limits, _topics
    cdef Lexicon _lexicon

    @cython.locals(parse=Parse)
    cdef Parse parse(self, Engine engine, str text, Options options)
    cdef Parse _read_exactly(self, Engine engine, str text)
    @cython.locals(scout=Engine, sentences=SentenceSearch, last=Hypothesis, position=int, size=int)
    cdef Parse _read_with_edits(self, Engine engine, str text, bint is_combined)
    cdef object _verdict(self, Engine engine, str text, Edits edits)
    @cython.locals(word_at=int)
    cdef object _judged(self, Engine engine, Parse parse)

cdef Parse _parse_of(Engine engine, str text, Hypothesis last, object verdict)
cdef object _unread(Engine engine)
cdef bint _is_disfluent(Engine engine, int position) except -1
@cython.locals(one=int, position=int)
cdef list _matched_words(Engine engine, bint with_phrases)
