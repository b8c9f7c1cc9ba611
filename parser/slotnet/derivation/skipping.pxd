cimport cython
from slotnet.derivation.derivation cimport Derivation

@cython.locals(position=Py_ssize_t)
cdef list skipped_offsets(Derivation derivation)
cdef list fragments(Derivation derivation)
@cython.locals(is_top=bint, position=Py_ssize_t)
cdef bytearray _words_read(Derivation derivation, bint by_evoking)
@cython.locals(position=Py_ssize_t, gap_start=int)
cdef list _between_read_words(Derivation derivation, bytearray is_read)
cdef int _add_words(str text, int start, int end, list offsets) except -1
cdef bint _is_inside_word(Derivation derivation, int position) except -1
