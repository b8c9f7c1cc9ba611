cimport cython
from slotnet cimport results
from slotnet.results cimport Parse
from slotnet.search.derivation cimport Legend
from slotnet.search.engine cimport Engine

cdef int MOST_STEPS_TO_KEEP, MAX_RUNNERS_UP

cdef class Parser:
    cdef object _tables, _lexicon, __weakref__
    cdef Legend _legend
    cdef list _idle

    cdef list _frame_indexes(self, object frames)
    @cython.locals(engine=Engine, text=str)
    cdef Parse _parse(self, object utterance, list frames, int runners_up, object now=*)

cdef int _checked(object runners_up) except -1
