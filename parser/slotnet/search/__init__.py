"""Words and tables to the best parse. Cython compiles each module that has a .pxd file."""
