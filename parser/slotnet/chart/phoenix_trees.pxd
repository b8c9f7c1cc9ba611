from slotnet.chart.forest cimport Forest

cdef bint supersedes(Forest forest, int later, int earlier) except -1
cdef list _sub_nets(Forest forest, int trail)
