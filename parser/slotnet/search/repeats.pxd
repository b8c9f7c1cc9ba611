cimport cython
from slotnet.search.survey cimport Survey

cdef int WORD_WORTH

@cython.locals(hit=int, start=int, end=int, ends=set, long_ends=set, long_starts=set)
cdef dict doubtful_repeats(Survey survey, list stumbles)
