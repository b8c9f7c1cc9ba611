cimport cython
from slotnet.search.derivation cimport Derivation

cdef int NONE, FILLER, REPLACED, START, END, PARENT, NODE_SIZE, CHOICE_SIZE, FRAME, EVOKED_START, EVOKED_END

@cython.locals(position=Py_ssize_t)
cdef list skipped_offsets(Derivation derivation)
@cython.locals(node=int, choice=int, position=Py_ssize_t)
cdef bytearray _words_read(Derivation derivation)
@cython.locals(position=Py_ssize_t, gap_start=int)
cdef list _between_read_words(Derivation derivation, bytearray is_read)
cdef int _add_words(str text, int start, int end, list offsets) except -1
