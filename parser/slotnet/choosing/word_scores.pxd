cimport cython
from slotnet.choosing.nbest cimport NBest
from slotnet.lattice.lexicon cimport Lexicon

cdef int MOST_CHARACTERS

@cython.final
cdef class Shares:
    cdef double weight
    cdef double[::1] by_domain

@cython.final
cdef class WordScores:
    cdef list _lexicons
    cdef dict _remembered

    @cython.locals(shares=Shares, chunk=str, weight=double, total=double, domain=int)
    cpdef list of_text(self, str text)
    @cython.locals(count=int, rank=int, domain=int)
    cpdef list of_nbest(self, NBest nbest)
    cdef bint is_common(self, str word) except -1
    @cython.locals(shares=Shares)
    cdef Shares _shares_of(self, str chunk)
    @cython.locals(lexicon=Lexicon, domain=int)
    cdef int _add_word(self, Shares shares, str key) except -1
