cimport cython
from slotnet.lattice.lattice cimport Lattice

cdef int LONGEST_JOINED, MOST_CACHED_KEYS, LONGEST_GUESS, GUESS_MARGIN, CHARACTERS_OF_A_WORD, STEPS_OF_A_LOOK_UP

@cython.final
cdef class LiveList:
    cdef readonly list entries
    cdef readonly dict by_spelling

cdef str _plainest(str key, dict spellings)

@cython.final
cdef class LiveLists:
    cdef readonly dict lists, near
    cdef readonly object lemmas
    cdef dict _spellings, _plain_keys
    cdef object stems
    cdef tuple _endings

    cdef str _plain(self, str key)
    @cython.locals(live=LiveList, start=int, end=int, cost=int, symbol=int, may_start=bint, is_cut=bint)
    cdef dict add_readings(self, Lattice lattice)
    @cython.locals(start=int, symbol=int)
    cdef int _add_lemmas(self, Lattice lattice) except -1
    @cython.locals(key=str, joined=str, live=LiveList, start=int, first=int)
    cdef int _find_from(self, Lattice lattice, tuple origin, int position, str spelling, str said, dict found) except -1
    @cython.locals(first=int, last=int, scale=int, reach=int, start=int, end=int, symbol=int)
    cdef bint add_guesses(self, Lattice lattice, dict found) except -1
    cdef int _find_near(self, Lattice lattice, dict found) except -1

@cython.locals(is_hyphenated=bint)
cdef bint _may_go_on(Lattice lattice, int position, str key) except -1
cdef object _note(LiveList live, str spelling, str said, tuple where, dict found)
@cython.locals(reach=int, other=int)
cdef int _make_known(Lattice lattice, int position) except -1
cdef bint _is_said_twice(Lattice lattice, int position) except -1
