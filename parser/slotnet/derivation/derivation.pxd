cimport cython
from slotnet.derivation.layout cimport Node, Said
from slotnet.derivation.terms cimport Term

cdef int MOST_PATHS

@cython.final
cdef class Legend:
    cdef list label_name, values, frame_names, forms, frame_required, frame_negated_by
    cdef dict paths, columns, _own_roots
    cdef int[::1] label_rules, listing_repeats, listing_counts, value_holding
    cdef object _source, _tables, _shapes, phrasebook
    cdef int filler_label
    cdef bint replaces, drops_words, has_sentences, has_formulas, has_wildcards, knows_negations
    cdef bint has_limits, has_gaps, is_one_sentence

    cpdef object shapes(self)
    cdef set own_roots(self, int request)

@cython.final
cdef class Sheet:
    cdef object node_rows, word_rows
    cdef Node[::1] nodes
    cdef Said[::1] words
    cdef int node_count, word_count

    cdef int grow(self) except -1

@cython.final
cdef class Derivation:
    cdef Legend legend
    cdef str text
    cdef Sheet sheet
    cdef int first_word, word_count, traits, marks, first_node, nodes_end, words_read, first_correction
    cdef bint is_tidy
    cdef list separators, edits, suspects
    cdef dict entries, given, placements, others
    cdef set contradictions, askers
    cdef object context, now, verdict

    @cython.locals(empty=Derivation)
    cdef Derivation without_frames(self)
    cdef Said word(self, int position) except *
    cdef int mark(self, int start, int end, int mark) except -1
    cdef int note_hit(self, int start, int end) except -1
    cdef int word_start(self, int position) except -2
    cdef int word_end(self, int position) except -2
    cdef str words(self, int start, int end)
    cdef str name(self, int node)
    cdef list frames(self)
    cdef int top_of(self, int node) except -1
    cdef list children(self, int node)
    @cython.locals(part=int)
    cdef list named_parts(self, int node)
    cdef bint is_group(self, int node) except -1
    cdef bint is_replaced_group(self, int node) except -1
    cdef bint gives_way(self, int node) except -1
    @cython.locals(digits=cython.longlong)
    cdef str path(self, int node)
    @cython.locals(step=int)
    cdef str _spelt_path(self, int node)
    cdef list steps(self, int node)
    cdef object other_value(self, int asker, str path)
    cdef str canonical(self, int node)
    @cython.locals(term=Term)
    cdef tuple _entry(self, int number)
    cdef bint is_near(self, int top) except -1
    cdef object reference_time(self)
