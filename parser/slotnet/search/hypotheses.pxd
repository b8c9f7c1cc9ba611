cimport cython

cdef int NONE

@cython.final
cdef class Hypothesis:
    cdef Hypothesis parent, next
    cdef object filled, priority
    cdef int depth, frame, evocation, evoked_at, hit, listing, start, end, order
    cdef int opened_for, beaten
    cdef int slots, frames, lateness, words, matches

@cython.final
cdef class Pool:
    cdef Hypothesis root, _spare
    cdef list _made
    cdef Py_ssize_t _used

    cdef int clear(self) except -1
    @cython.locals(child=Hypothesis)
    cdef Hypothesis child_of(self, Hypothesis parent)
    cdef int give_back(self, Hypothesis childless) except -1

cdef int _unlink(Hypothesis hypothesis, Hypothesis root) except -1
cdef int lead(Hypothesis a, Hypothesis b, bint by_words, int slots_lost) noexcept
cdef bint outranks(Hypothesis a, Hypothesis b, bint by_words, int slots_lost) noexcept
cdef int _choice_order(Hypothesis a, Hypothesis b) noexcept
