cimport cython
from slotnet.lattice.lexicon cimport Entry, Lexicon
from slotnet.support.budget cimport Budget

ctypedef unsigned long long Bits

cdef struct Word:
    int start, end, row, next_row, traits, reading, skip_end, skip_flags, correction
    int before_skips, before_fillers, spelling, topic, known, initial, second

cdef struct Reading:
    int symbol, length, cost, flags, next

cdef struct CachedChunk:
    Bits head, tail, word

cdef struct Lookahead:
    Bits enough, first, second

cdef int LONGEST_CACHED_CHUNK, MOST_UNION_BLOCKS, STEPS_OF_A_NEW_WORD

cdef class Vocabulary:
    cdef readonly Budget budget
    cdef readonly Lexicon lexicon
    cdef object _store, _rows
    cdef list keys
    cdef dict _unions, _long_chunks
    cdef int _block_count, _free_row, blind_row
    cdef int known_count, cached_count, kept_readings, reading_count
    cdef bint has_new_words
    cdef int[::1] _symbol_class
    cdef Lookahead[::1] viable
    cdef Word[::1] known
    cdef Reading[::1] readings
    cdef CachedChunk[::1] cache

    cdef int forget(self) except -1
    cdef int cache_short(self, str chunk, int slot, Bits head, Bits tail) except -2
    cdef int first_word_of_long(self, str chunk) except -2
    cdef list look_up(self, str chunk)
    @cython.locals(entry=Entry, initial=int, second=int)
    cdef int learn(self, list entries, str chunk) except -2
    @cython.locals(symbol=int, length=int, cost=int, flags=int)
    cdef int _keep(self, Entry entry, int traits) except -1
    cdef int new_reading(self, int symbol, int length, int cost, int flags, int following) except -2
    cdef int row_of(self, int reading) except -2
    @cython.locals(one=int)
    cdef int _new_union(self, frozenset classes) except -2
