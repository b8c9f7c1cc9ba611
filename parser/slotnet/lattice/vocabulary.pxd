cimport cython
cimport slotnet.lattice.layout as layout
from slotnet.lattice.lexicon cimport Entry, Lexicon
from slotnet.support.budget cimport Budget

cdef int LONGEST_CACHED_CHUNK, MOST_UNION_BLOCKS, STEPS_OF_A_NEW_WORD

cdef class Vocabulary:
    cdef readonly Budget budget
    cdef readonly Lexicon lexicon
    cdef list keys
    cdef object stems
    cdef dict _unions, _long_chunks, _extended_rows
    cdef int _block_count, _free_row, blind_row
    cdef int first_word, last_word, cached_count, kept_readings, reading_count
    cdef bint has_new_words
    cdef int[::1] _symbol_class, list_codes
    cdef layout.Lookahead[::1] viable
    cdef layout.Word[::1] known
    cdef layout.Reading[::1] readings
    cdef layout.CachedChunk[::1] cache

    @cython.locals(blank=Entry)
    cdef int forget(self) except -1
    cdef int first_word_of_long(self, str chunk) except -2
    cdef int first_word_among_stems(self, str chunk) except -2
    cdef int _first_word(self, object key, str chunk, object stems) except -2
    cdef int look_up(self, str chunk, object stems) except -2
    @cython.locals(entry=Entry, index=int)
    cdef int learn(self, list entries, str chunk) except -2
    @cython.locals(symbol=int, length=int, cost=int, flags=int)
    cdef int _keep(self, Entry entry, str chunk, int traits) except -1
    cdef int new_reading(self, int symbol, int length, int cost, int flags, int following) except -2
    cdef int row_of(self, int reading) except -2
    @cython.locals(key=cython.longlong)
    cdef int row_with(self, long long row, int reading) except -2
    @cython.locals(one=int)
    cdef int _new_union(self, frozenset classes) except -2
