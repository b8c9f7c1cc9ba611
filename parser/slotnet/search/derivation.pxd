cimport cython
from slotnet.search.terms cimport Term

cdef int NONE, COLLAPSING, REPLACED, SPLICED, LISTED
cdef int LABEL, STYLE, VALUE, START, END, PARENT, AFTER, PARTS, NODE_SIZE

@cython.final
cdef class Legend:
    cdef list label_name, values, frame_names, frame_repeatable
    cdef int[::1] label_rules, listing_repeats
    cdef object _source
    cdef bint replaces, drops_words, has_sentences, has_formulas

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
    cdef int first_word, first_choice, first_node, nodes_end, words_read, first_correction
    cdef list separators, edits, fragments
    cdef dict entries
    cdef object now, verdict

    cdef int field(self, int row, int field) except -2
    cdef int word_count(self) except -2
    cdef int word_start(self, int position) except -2
    cdef int word_end(self, int position) except -2
    cdef str name(self, int node)
    cdef bint is_of_rule(self, int node, int rule) except -1
    cdef int style(self, int node) except -2
    cdef list named_parts(self, int node)
    cdef bint is_group(self, int node) except -1
    cdef bint is_replaced_group(self, int node) except -1
    @cython.locals(node=int)
    cdef bint is_near(self, int top) except -1
    cdef bint gives_way(self, int node) except -1
    cdef str path(self, int node)
    cdef str canonical(self, int node)
    @cython.locals(term=Term)
    cdef tuple entry(self, int node)
    cdef object reference_time(self)
    cdef str words(self, int start, int end)
    @cython.locals(empty=Derivation)
    cdef Derivation without_frames(self)
