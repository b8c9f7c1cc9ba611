cimport cython
cimport slotnet.lattice.layout as layout
from slotnet.lattice.vocabulary cimport Vocabulary
from slotnet.support.records cimport Bits

cdef int FIRST_UNSPACED, END_OF_UNSPACED_LETTERS, PAIRS

@cython.final
cdef class Lattice(Vocabulary):
    cdef readonly str text
    cdef readonly int size
    cdef int traits
    cdef bint is_tidy, _reads_stumbles, may_have_codes
    cdef layout.Word[::1] words
    cdef int[::1] _last_pairs

    cdef int read(self, str text) except -1
    @cython.locals(length=int, end=int, head=Bits, tail=Bits, character=Py_UCS4, is_packed=bint)
    cdef int _split(self, str text) except -1
    @cython.locals(first=int, slot=size_t)
    cdef inline int _add_chunk(self, str text, int start, int end, Bits head, Bits tail) except -1
    @cython.locals(position=size_t)
    cdef inline int _add_words(self, int known, int chunk_start) except -1
    @cython.locals(position=size_t, size=size_t)
    cdef int _link_words(self) except -1
    @cython.locals(position=int, may_stumble=bint)
    cdef int mark_possible_stumbles(self) except -1
    @cython.locals(is_unspaced=bint)
    cdef inline int longest_repeat(self, int position) except -1
    cdef inline bint is_letter(self, int position) except -1
    @cython.locals(other=int, pair=int)
    cdef inline bint _comes_again(self, int position) except -1
    cdef int _note_long_readings(self, int position) except -1
    cdef int add_reading(self, int symbol, int start, int end, int cost, int flags) except -1
    cdef int add_skip(self, int start, int end, int flags) except -1
    cdef int add_correction(self, int start, int end) except -1
    cdef int _add_detour(self, int start, int end) except -1
    @cython.locals(start=int, after=int)
    cdef int join_skips(self) except -1
    @cython.locals(position=int)
    cdef bint is_said_again(self, int start, int end) except -1
    @cython.locals(cost=int, after_copies=int)
    cdef int cost_of_stumbles(self, int start, int end) except -1
    cdef inline bint is_inside_word(self, size_t position) except -1
    cdef inline int word_after(self, int position) except -1
    cdef str word(self, int position)
    cpdef str key(self, int position)
