cimport cython
from slotnet.search.chart cimport Chart
from slotnet.search.lattice cimport Lattice
from slotnet.search.memo cimport Memo

cdef int NONE, SLOT, EVOKING, SEPARATOR, WILD, WORD_WORTH

@cython.final
cdef class Survey:
    cdef Lattice _lattice
    cdef Chart _chart
    cdef Memo _memo
    cdef bint _ranks_by_words, has_answer
    cdef int hit_count, evocation_count, _origin, _covered, _edit_end
    cdef list separators, edits, active_frames
    cdef int[::1] _listing_frame, _frame_has_slots, frame_is_active
    cdef int[::1] _root_net, _root_role, _root_frame, _root_listings
    cdef int[::1] _root_reach, _root_is_open, _arc_label, _label_style
    cdef unsigned int[::1] _active_roots
    cdef int[::1] hit_root, hit_match, hit_start, hit_end, hit_cost, hit_is_open
    cdef int[::1] evocation_frame, evocation_start, evocation_end

    cdef object activate(self, list frames)
    @cython.locals(bit=cython.uint)
    cdef int _find_active_roots(self) except -1
    cdef bint _serves_active_frame(self, int root) except -1
    cdef int make(self) except -1
    @cython.locals(covered=int, position=int, is_free=bytearray)
    cdef bytearray free_words(self)
    cdef bint is_set_phrase(self, int evocation) except -1
    @cython.locals(count=int)
    cdef int set_phrase_count(self) except -1
    @cython.locals(evocation=int, reach=int)
    cdef int _drop_hits_in_set_phrases(self) except -1
    cdef int insert_evocation(self, int frame, int start, int end) except -1
    cdef int clear(self) except -1
    @cython.locals(viable=cython.uint, is_separator=bint, block=int)
    cdef bint _try_viable_roots(self, int position) except -1
    cdef int prefer(self, list answers) except -1
    @cython.locals(best=int, most=int, words=int)
    cdef list usable_matches(self, int root, int match)
    cdef bint _may_prefer_shorter(self, int matches) except -1
    cdef bint _splits_other_match(self, int start, int end) except -1
    @cython.locals(part=int)
    cdef bint holds_wildcard(self, int root, int match) except -1
    @cython.locals(chart=Chart, match=int)
    cdef bint _try(self, int root, int position) except -1
    cdef bint _is_inside_earlier_match(self, int root, int position) except -1
    cdef object add_hit(self, int root, int match, int start)
    cdef int _grow_hits(self) except -1
    cdef object _add_evocation(self, int frame, int start, int end)
