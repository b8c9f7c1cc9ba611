cimport cython

cdef int NONE, COLLAPSING, FILLER, LEAF, SPLICED
cdef int LABEL, VALUE, START, END, PARENT, AFTER, NODE_SIZE

@cython.final
cdef class Legend:
    cdef list label_name, label_style, values, frame_names, frame_repeatable, listing_repeats
    cdef bint replaces, drops_words

@cython.final
cdef class Derivation:
    cdef Legend legend
    cdef str text
    cdef int words_read
    cdef list offsets, outline, nodes, separators, edits

    cdef int field(self, int node, int field) except -2
    cdef str name(self, int node)
    cdef int style(self, int node) except -2
    cdef int start(self, int node) except -2
    cdef int end(self, int node) except -2
    cdef list named_parts(self, int node)
    cdef int count_named_parts(self, int node) except -2
    cdef bint is_group(self, int node) except -1
    cdef bint gives_way(self, int node) except -1
    cdef str path(self, int node)
    cdef str value(self, int node, str text)
    cdef list _marked_parts(self, int node)
    cdef str _edited_text(self, int node, list marked)
    cdef bint _has_dropped_words(self, int start, int end) except -1
    cdef str _known_words(self, int start, int end)
    cdef str words(self, int start, int end)
