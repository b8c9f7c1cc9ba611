cimport cython
from slotnet.search.planes cimport Planes

cdef int BUCKETS, LONGEST_CHAIN

@cython.final
cdef class Reading:
    cdef readonly int symbol, cost, length, start, end, spelling, topic, row
    cdef Reading next

@cython.final
cdef class Word:
    cdef readonly int start, end, topic
    cdef readonly list readings

@cython.final
cdef class Chunk:
    cdef str text
    cdef int checksum
    cdef Reading first
    cdef Chunk next

@cython.final
cdef class Lexicon:
    cdef dict _symbols, _regexes, _loose_words, _same_words
    cdef list _endings, _patterns, _remembered, _words_of
    cdef object _all_patterns, _topics
    cdef set _word_patterns, _function_words, _hesitations, _usual_fragments
    cdef readonly set digits, letters
    cdef long long _words_tested
    cdef bint is_phoenix, _reads_stumbles
    cdef Planes planes
    cdef Reading first_word, last_word

    @cython.locals(known=Chunk, chain_length=int)
    cdef Reading look_up(self, str text, Py_ssize_t start, Py_ssize_t end, int checksum)
    @cython.locals(word=Word, last=Word, start=Py_ssize_t, end=Py_ssize_t)
    cdef list _analyse(self, str chunk)
    cdef bint _may_fit_pattern(self, str piece, str key) except -1
    @cython.locals(reading=Reading, first=Reading)
    cdef int _share_row(self, list readings) except -1
    @cython.locals(reading=Reading)
    cdef bint _is_known(self, list readings) except -1
    cdef bint knows(self, str key) except -1
    cdef list look_up_long(self, str chunk)
    cdef int spelling_of(self, str key) except -1
    cdef list _words(self, str chunk)
    @cython.locals(reading=Reading)
    cdef Reading _unknown(self, str chunk, int symbol, bint is_alone)
    cdef list _analyse_as_phoenix(self, str chunk)
    cdef Word _phoenix_word(self, str chunk, Py_ssize_t start, Py_ssize_t end)
    cdef Reading _end_word(self, str key)
    @cython.locals(first=Reading)
    cdef list _readings(self, str piece, str key)
    cdef list _spellings(self, str key)
    cdef object _read_as_one(self, str chunk, list words)

@cython.locals(word=Word, reading=Reading, first=Reading)
cdef Reading _chained(list words)
