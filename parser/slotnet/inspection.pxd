cimport cython
from slotnet cimport results
from slotnet.options cimport Options
from slotnet.parser cimport Parser
from slotnet.results cimport Parse
from slotnet.search.engine cimport Engine
from slotnet.search.hypotheses cimport Hypothesis

cdef int NONE

cdef class Inspector:
    cdef Parser _parser
    cdef Engine _engine, _tracer
    cdef Options _options
    cdef str _text
    cdef readonly list ranked

    cdef int _search(self, Engine engine) except -2
    @cython.locals(last=Hypothesis)
    cdef object _ranked(self, Parse parse, int rank)
    cdef object _hit(self, int hit)
    cdef object _evocation(self, int one)
    @cython.locals(match=int, run=int)
    cpdef set labels_used(self)
