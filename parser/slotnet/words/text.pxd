cimport cython

cpdef bint is_plain(str chunk)
cpdef bint is_unspaced(Py_UCS4 character)
cdef bint _starts_word(Py_UCS4 first, Py_UCS4 character)
cdef bint _in_word(str character)
cdef bint _joins(str chunk, Py_ssize_t start, Py_ssize_t index)
cpdef list split_chunk(str chunk)
cpdef bint is_mark(str piece)
cpdef str key_of(str piece)
cpdef str loose_key(str key)

@cython.locals(chunk=str, piece=str)
cpdef list phrase_keys(str phrase)
@cython.locals(piece=str, last=Py_UCS4)
cpdef str joined(list pieces)
