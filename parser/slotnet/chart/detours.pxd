cimport cython
from slotnet.chart.chart cimport Chart
from slotnet.lattice.lattice cimport Lattice
from slotnet.lattice.stumbles cimport Stumbles

@cython.final
cdef class Detours:
    cdef Chart _chart
    cdef Lattice _lattice
    cdef Stumbles _stumbles
    cdef readonly int filler_entry, editing_entry
    cdef readonly dict edits

    cdef int add_all(self) except -1
    cpdef dict phrases(self, int entry)
    @cython.locals(edit=int)
    cdef int _add_corrections(self, dict edits) except -1
    @cython.locals(end=int)
    cdef int past_edit(self, int position) except -2
