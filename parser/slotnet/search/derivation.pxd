cimport cython

cdef int NONE, COLLAPSING, FILLER, LEAF, SPLICED
cdef int LABEL, STYLE, VALUE, START, END, PARENT, AFTER, PARTS, NODE_SIZE

@cython.final
cdef class Legend:
    cdef list label_name, values, frame_names, frame_repeatable, listing_repeats
    cdef bint replaces, drops_words

@cython.final
cdef class Sheet:
    cdef int[::1] numbers
    cdef int used

    cdef int reserve(self, int count) except -1

@cython.final
cdef class Derivation:
    cdef Legend legend
    cdef str text
    cdef Sheet sheet
    cdef int first_word, first_choice, first_node, nodes_end, words_read
    cdef list separators, edits

    cdef int field(self, int row, int field) except -2
    cdef int word_count(self) except -2
    cdef int word_start(self, int position) except -2
    cdef int word_end(self, int position) except -2
    cdef str name(self, int node)
    cdef int style(self, int node) except -2
    cdef list named_parts(self, int node)
    cdef bint is_group(self, int node) except -1
    cdef bint gives_way(self, int node) except -1
    cdef str path(self, int node)
    cdef str value(self, int node, str text)
    cdef list _marked_parts(self, int node)
    cdef str _edited_text(self, int node, list marked)
    cdef bint _has_dropped_words(self, int start, int end) except -1
    cdef str _known_words(self, int start, int end)
    cdef str words(self, int start, int end)
