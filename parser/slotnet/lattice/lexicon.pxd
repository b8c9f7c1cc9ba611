cimport cython
from slotnet.words cimport text

@cython.final
cdef class Entry:
    cdef int start, end, spelling, topic, traits
    cdef str key
    cdef list readings

@cython.final
cdef class Lexicon:
    cdef dict _symbols, _loose_words, _same_words, _confusions, _traits, _word_roles
    cdef int[::1] _symbol_roles
    cdef list _words, _endings
    cdef set _contractions, _function_words, _word_patterns
    cdef object topics, patterns, _cutter, _plain_cutter
    cdef bint is_phoenix, _is_exact, _reads_stumbles

    cdef list entries(self, str chunk, object stems)
    cdef list boundary(self, str key)
    cpdef bint knows(self, str key) except -1
    cdef int spelling_of(self, str key) except -1
    @cython.locals(entry=Entry)
    cdef Entry _entry(self, str piece, str key, int start, int end)
    @cython.locals(roles=int)
    cdef int _roles(self, Entry entry) except -1
    @cython.locals(last=Entry, start=int, end=int)
    cdef list _split(self, str chunk, object stems)
    @cython.locals(piece=Entry, first=Entry, start=int, end=int, index=int, is_known=bint)
    cdef list _pieces(self, str chunk, Entry whole, object stems)
    cdef list _joint_readings(self, str between)
    @cython.locals(entry=Entry)
    cdef int _read_joined(self, str word, int start, list entries) except -1
    @cython.locals(entry=Entry)
    cdef int _read_as_one(self, str chunk, list entries, object patterns) except -1
    @cython.locals(entry=Entry)
    cdef list _split_as_phoenix(self, str chunk)
    cdef bint _is_known(self, list readings) except -1
    @cython.locals(ending=str)
    cdef list _readings(self, str piece, str key, int traits)
    cdef dict symbols_of(self, str key)
