cimport cython
from slotnet.search.lexicon cimport Lexicon, Reading
from slotnet.search.planes cimport Planes

cdef int COMMON, FOREIGN, OWN, CUT_OFF, NONE, UNKNOWN, MAX_CHARACTERS, MAX_PATTERN_WORD, MAX_WORDS

@cython.final
cdef class Lattice:
    cdef Lexicon _lexicon
    cdef Planes planes
    cdef int size, _reading_count, _block_count
    cdef bint has_long_readings, has_foreign_words
    cdef int[::1] _symbol_class, offsets, spelling, topic, sole_row, position_readings
    cdef int[::1] reading_symbol, reading_row, reading_end, reading_cost

    cdef int read(self, str text) except -1
    @cython.locals(position=int, reading=int, by_start=list, of_word=list)
    cdef int add_readings(self, dict found, list words) except -1
    @cython.locals(word=int)
    cdef list words(self, str text)
    @cython.locals(reading=int)
    cdef int cut_off(self, int position) except -1
    cdef str key(self, str text, int position)
    cdef bint reads_any(self, int position, set symbols) except -1
    @cython.locals(has_digit=bint, position=int)
    cdef bint is_in_code(self, int start, int end) except -1
    cdef bint _is_sign(self, int position) except -1
    cdef int _close(self) except -1
    cdef int _read_as_phoenix(self, str text) except -1
    @cython.locals(start=Py_ssize_t, end=Py_ssize_t, checksum=int, character=Py_UCS4)
    cdef int _read_words(self, str text) except -1
    cdef bint is_unknown(self, int position) except -1
    cdef int _add_chunk(self, Reading reading, int chunk_start) except -1
    cdef int _grow_positions(self) except -1
    cdef int _add_reading(self, int symbol, int cost, int length) except -1
    cdef int _grow_readings(self) except -1
