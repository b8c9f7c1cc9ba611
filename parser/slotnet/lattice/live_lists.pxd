cimport cython
from slotnet.lattice.lattice cimport Lattice
from slotnet.words cimport text

cdef int LONGEST_JOINED, CODES, FIRST_LETTERS, ALL_LISTS, MOST_CACHED_KEYS, LONGEST_GUESS, GUESS_MARGIN, CHARACTERS_OF_A_WORD, STEPS_OF_A_LOOK_UP

@cython.final
cdef class LiveList:
    cdef readonly list entries
    cdef readonly dict by_spelling
    cdef readonly set codes

cdef str _plainest(str key, dict spellings)

@cython.final
cdef class LiveLists:
    cdef readonly dict lists, near
    cdef readonly object lemmas
    cdef dict _spellings, _plain_keys
    cdef object stems
    cdef list _symbols
    cdef bytearray _starts
    cdef tuple _endings

    cdef str _plain(self, str key)
    @cython.locals(live=LiveList, start=int, end=int, cost=int, symbol=int, code=int, lists=int, index=int, has_new_words=bint)
    cdef dict add_readings(self, Lattice lattice)
    @cython.locals(is_cut=bint)
    cdef int _code(self, Lattice lattice, int position) except -1
    @cython.locals(start=int, symbol=int)
    cdef int _add_lemmas(self, Lattice lattice) except -1
    @cython.locals(key=str, joined=str, live=LiveList, start=int, first=int)
    cdef int _find_from(self, Lattice lattice, tuple origin, int position, str spelling, str said, dict found) except -1
    @cython.locals(first=int, last=int, scale=int, reach=int, start=int, end=int, symbol=int)
    cdef bint add_guesses(self, Lattice lattice, dict found) except -1
    cdef int _find_near(self, Lattice lattice, dict found) except -1

@cython.locals(is_hyphenated=bint, is_short=bint)
cdef bint _may_go_on(Lattice lattice, int position, str key) except -1
cdef tuple _closest(list namesakes, str said)
@cython.locals(reach=int, other=int, is_alike=bint)
cdef int _know_copies(Lattice lattice) except -1
cdef int _make_known(Lattice lattice, int position) except -1
cdef bint _is_said_twice(Lattice lattice, int position) except -1
