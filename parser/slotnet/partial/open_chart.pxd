cimport cython
from slotnet.chart.chart cimport Chart
from slotnet.chart.detours cimport Detours
from slotnet.lattice.live_lists cimport LiveLists

cdef int MOST_LETTERS, LONGEST_PAUSE

cdef class OpenChart(Chart):
    cdef Detours _detours
    cdef int[::1] _accepting, _reach, _letters, _gains, _last_leads, _last_starts, _telling, _unread
    cdef int _open_mode, _pause
    cdef readonly bint awaits_correction
    cdef bint _has_wildcards
    cdef set _related, _wild_finds
    cdef dict _entry_starts, _callers, _literal_calls
    cdef list _states_found, _entries_found

    @cython.locals(state=int, arc=int, reach=int)
    cdef int _study(self, int net, int first, int end) except -1
    @cython.locals(position=int, letters=int, is_slight=bint, is_number=bint)
    cpdef int read(self, str text, LiveLists lists) except -1
    @cython.locals(net=int, entry=int, rate=int, start=int, index=int, position=int, may_start=bint)
    cpdef tuple weigh(self, list leads, bint is_open, int first=*)
    @cython.locals(unread=int, end=int)
    cdef int _pass_over(self, int position) except -1
    @cython.locals(gain=int)
    cdef int _weigh_matches(self, int number, int lead, int rate, list found) except -1
    @cython.locals(count=int, index=int, is_plain=bint)
    cdef int _letters_read(self, int number) except -1
    cpdef int last_word(self) except -1
    @cython.locals(start=int, earliest=int)
    cpdef int outermost_start(self, int run, object is_wanted) except -2
    cdef int _open_phoenix_end(self) except -1
    cdef int _begin_open_mode(self) except -1
    @cython.locals(start=int, entry=int, is_edit=bint)
    cdef int _find_pause(self) except -1
    cdef int _enter_among_edges(self, int state) except -1
    @cython.locals(position=int, size=int)
    cdef int _push_beyond(self, int state) except -1
    cdef int _note_call(self, int net, int callee) except -1
    @cython.locals(symbol=int, arc=int)
    cdef int _note_entries(self, int state) except -1
    cdef bint _holds_as_said(self, int condition, int place) except -1
