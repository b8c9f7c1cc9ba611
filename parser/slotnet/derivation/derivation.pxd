cimport cython
from slotnet.derivation.layout cimport Node
from slotnet.derivation.terms cimport Term

cdef int MOST_PATHS

@cython.final
cdef class Legend:
    cdef list label_name, values, frame_names, frame_repeatable
    cdef dict paths
    cdef int[::1] label_rules, listing_repeats, value_holding
    cdef object _source
    cdef int filler_label
    cdef bint replaces, drops_words, has_sentences, has_formulas

@cython.final
cdef class Sheet:
    cdef object node_rows
    cdef Node[::1] nodes
    cdef int[::1] offsets
    cdef int node_count, offset_count

    cdef int grow(self) except -1

@cython.final
cdef class Derivation:
    cdef Legend legend
    cdef str text
    cdef Sheet sheet
    cdef int first_offset, word_count, first_node, nodes_end, words_read, first_correction
    cdef bint is_tidy
    cdef list separators, edits, suspects
    cdef dict entries
    cdef object now, verdict

    @cython.locals(empty=Derivation)
    cdef Derivation without_frames(self)
    cdef int word_start(self, int position) except -2
    cdef int word_end(self, int position) except -2
    cdef str words(self, int start, int end)
    cdef str name(self, int node)
    cdef list children(self, int node)
    @cython.locals(part=int)
    cdef list named_parts(self, int node)
    cdef bint is_group(self, int node) except -1
    cdef bint is_replaced_group(self, int node) except -1
    cdef bint gives_way(self, int node) except -1
    @cython.locals(digits=cython.longlong)
    cdef str path(self, int node)
    cdef str _spelt_path(self, int node)
    cdef str canonical(self, int node)
    @cython.locals(term=Term)
    cdef tuple _entry(self, int number)
    cdef bint is_near(self, int top) except -1
    cdef object reference_time(self)
