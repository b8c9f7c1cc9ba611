cimport cython
from slotnet cimport results
from slotnet.choosing cimport methods as guessing
from slotnet.choosing.methods cimport Methods
from slotnet.search.options cimport Names, Options
from slotnet.results cimport Parse
from slotnet.derivation.derivation cimport Legend
from slotnet.search.engine cimport Engine
from slotnet.lattice.live_lists cimport LiveLists
from slotnet.choosing.voting cimport Voting

@cython.final
cdef class IdleEngines:
    cdef Engine last
    cdef list others

cdef class Parser

@cython.final
cdef class _Guess:
    cdef Parser _parser
    cdef str _text
    cdef Options _options

cdef class Parser:
    cdef readonly object tables
    cdef object _converters, _context, __weakref__
    cdef Legend _legend
    cdef Voting _voting
    cdef Methods _methods
    cdef Names _names
    cdef Options _defaults
    cdef LiveLists _lists
    cdef IdleEngines _idle

    @cython.locals(other=Parser)
    cdef Parser _copy(self, LiveLists lists, object converters)
    @cython.locals(options=Options, is_plain=bint)
    cpdef Options _options(self, object frames, object runners_up, object expect, object now, object method, object context)
    cdef Parse _parse_record(self, object record, Options shared)
    @cython.locals(text=str)
    cdef Parse _parse(self, object utterance, Options options)
    @cython.locals(methods=Methods)
    cdef Parse _parse_nbest(self, object nbest, Options options)
    @cython.locals(methods=Methods)
    cpdef dict _evidence(self, object record, Voting voting)
    cdef bint _is_robust(self, Options options) except -1
    @cython.locals(engine=Engine)
    cpdef Engine _take_engine(self, Options options)
    cpdef int _give_back(self, Engine engine) except -1
    cdef Parse _finished(self, Parse parse, Engine engine)
