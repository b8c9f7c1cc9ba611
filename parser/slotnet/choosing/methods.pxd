cimport cython
from slotnet cimport results
from slotnet.search.options cimport Options
from slotnet.results cimport Parse
from slotnet.search cimport sentences
from slotnet.derivation.derivation cimport Derivation
from slotnet.search.engine cimport Engine
from slotnet.search.sentence_slots cimport Edits

@cython.final
cdef class Methods:
    cdef object _limits
    cdef list _words
    cdef bint _has_sentences, _is_one_sentence, _has_confusions

    @cython.locals(parse=Parse)
    cdef Parse parse(self, Engine engine, Options options)
    @cython.locals(most=int)
    cdef Parse _precise_parse(self, Engine engine, bint is_combined)
    cdef Parse _within(self, Engine engine, bytearray may_skip, int most_in_sentence, int most_in_all)
    cdef object _verdict(self, Engine engine, Edits edits)
    cdef object _objection(self, Engine engine, Edits edits)
    cdef object _objection_to_skip(self, Engine engine, int position)

@cython.locals(derivation=Derivation, may_fit=bint)
cdef Parse _one_sentence(Engine engine, int runners_up)
@cython.locals(parse=Parse)
cdef Parse guessed_parse(Engine engine)
@cython.locals(position=int)
cdef object _judged(Engine engine, Parse parse)
cdef object _unread(Engine engine)
cdef bytearray _matched_words(Engine engine)
