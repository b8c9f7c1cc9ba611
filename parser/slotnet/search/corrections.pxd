cimport cython
from slotnet.search.chart cimport Chart
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo
from slotnet.search.survey cimport Survey

cdef int NONE, WORD_WORTH

@cython.final
cdef class Corrections:
    cdef Lattice _lattice
    cdef Chart _chart
    cdef Memo _memo
    cdef Survey _survey
    cdef object _tables
    cdef set _articles, _slots_from
    cdef dict _reach, _first_start
    cdef int _editing_entry, first_correction
    cdef list _free_edits, adopted_edits

    @cython.locals(hit=int)
    cdef int apply(self) except -1
    cdef int allow(self, list edits) except -1
    @cython.locals(position=int)
    cdef list edit_positions(self)
    cdef int start_adopting(self) except -1
    cdef int adopt(self, Corrections scout, int shift, object middle) except -1
    cdef int _note_hits(self) except -1
    cdef object _note_edit(self, int edit)
    cdef int _past_edit(self, int position) except -2
    cdef object _substitute(self, int hit)
    @cython.locals(link=int)
    cdef list _paths_to_parts(self, int top)
    @cython.locals(old=int, parent=int, link=int)
    cdef int _rebuilt(self, int top, list path, int correction) except -2
