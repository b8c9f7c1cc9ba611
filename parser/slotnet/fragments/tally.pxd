cimport cython

@cython.locals(index=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t)
cpdef object tally(int[:, ::1] cells, Py_ssize_t[::1] rows, int[::1] counts)
