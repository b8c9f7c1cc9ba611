from slotnet.results cimport Parse
from slotnet.search.engine cimport Engine
cdef list read_nbest(object nbest, double scale)
cdef Parse vote(Engine engine, list ballots, int runners_up)
