cimport cython
from slotnet cimport results
from slotnet.choosing.nbest cimport NBest
from slotnet.search.options cimport Options
from slotnet.parser cimport Parser
from slotnet.results cimport Parse
from slotnet.choosing.word_scores cimport WordScores

cdef double CLOSE, AFTER_REJECTION

cdef class Router(Parser):
    cdef list _domain_names, _parsers, _labels, _head_starts
    cdef object _model
    cdef WordScores _scores

    @cython.locals(parser=Parser)
    cdef list _contents(self)
    @cython.locals(options=Options)
    cpdef Options _options(self, object frames, object runners_up, object expect, object now, object method, object context)
    cdef Parse _parse(self, object utterance, Options options)
    @cython.locals(checked=NBest)
    cdef Parse _parse_nbest(self, object nbest, Options options)
    @cython.locals(parse=Parse)
    cdef Parse _route_by_model(self, object heard, object scored, Options options)
    @cython.locals(best=Parse, parse=Parse, parser=Parser, own=Options, winner=int, domain=int, one=int, least=double, has_frames=bint)
    cdef Parse _route(self, object heard, list scores, Options options)
    cdef bint _is_whole(self, Parse parse) except -1
    cdef bint _beats(self, Parse parse, int domain, Parse best, int rival, Options options) except -1
    cdef tuple _merit(self, Parse parse, int domain, Options options)

cdef Options _own_options(Parser parser, Options options)
@cython.locals(index=int, highest=int)
cdef int _highest(list scores) except -1
