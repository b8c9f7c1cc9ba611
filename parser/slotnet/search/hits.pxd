cimport cython
cimport slotnet.search.layout as layout
from slotnet.chart.chart cimport Chart
from slotnet.chart.forest cimport Forest
from slotnet.lattice.lattice cimport Lattice
from slotnet.search.cues cimport Cues
from slotnet.support.records cimport Bits

cdef int LONG_MATCH

@cython.final
cdef class Hits:
    cdef readonly Chart chart
    cdef readonly Lattice lattice
    cdef Forest _forest
    cdef object _tables
    cdef Cues cues
    cdef list active_frames
    cdef readonly list separators
    cdef dict _long_hits, _edits
    cdef int _marked_start, _marks
    cdef readonly int count, evocation_count
    cdef int set_phrase_count, flags, _covered, _reach, _reach_before, _shadow_root, _shadow_start, _shadow_end
    cdef bint _has_parts, _drops_inner, has_answer, _may_shadow, _is_shadow_closed
    cdef public bint is_thorough
    cdef int[::1] _root_role, _root_frame, _root_answer, _root_is_open
    cdef int[::1] root_counts, root_identity, first_from, frame_has_slots, frame_is_active
    cdef Bits[::1] _active_roots, _root_shadows
    cdef layout.Hit[::1] all
    cdef layout.Evocation[::1] evocations

    cdef int activate(self, list frames) except -1
    @cython.locals(root=int)
    cdef int _find_active_roots(self) except -1
    @cython.locals(edit_end=int)
    cdef int find(self, list expected, dict edits) except -1
    @cython.locals(is_separator=bint, root=int, block=size_t)
    cdef inline bint _try_viable_roots(self, int position) except -1
    cdef inline Bits _shadowed(self, size_t position, size_t block) except? 0xdead
    cdef inline Bits _may_read_on(self, size_t position, size_t block) except? 0xdead
    @cython.locals(joins=Bits)
    cdef inline bint _is_break(self, int position) except -1
    cdef inline bint _note(self, int root, int match) except -1
    cdef int _note_cues(self, int number) except -1
    @cython.locals(frame=int)
    cdef int _keep_one_request(self) except -1
    @cython.locals(number=int, first=int)
    cdef int marks_before(self, int start) except -1
    @cython.locals(marks=int, position=int)
    cdef int marks_between(self, int first, int end) except -1
    @cython.locals(cost=int)
    cdef int put_unlisted(self, int hit, int root, int number) except -1
    @cython.locals(roots=list, root=int)
    cdef int _try_answers(self, list expected, int position) except -1
    @cython.locals(number=int)
    cdef bint _is_deep_inside_own_hit(self, int root, int position) except -1
    @cython.locals(hit=size_t, is_cut=bint)
    cdef inline int _add_hits(self, int root, int number, int flags) except -1
    @cython.locals(is_plain=bint)
    cdef inline int _cover(self, size_t number) except -1
    @cython.locals(is_inside=bint, is_same=bint)
    cdef int _add_evocation(self, int frame, int start, int end) except -1
    cdef int insert_evocation(self, int frame, int start, int end) except -1
    cdef bint is_value(self, int number) except -1
    cdef bint is_set_phrase(self, int evocation) except -1
    cdef int _drop_hits_in_set_phrases(self) except -1
    cdef bytearray read_words(self, int unless)
