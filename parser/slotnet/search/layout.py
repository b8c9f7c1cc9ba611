"""How a derivation lays a parse out in two lists of numbers.

`nodes` holds the tree of each match in prefix order, `NODE_SIZE` numbers for each node. A node is
known by the index of its first number.

`outline` holds `CHOICE_SIZE` numbers for each choice of the search. For a new frame: its index, then
the two ends of its evoking phrase or `NONE`. For a match: `NONE`, its listing and its top node.
"""

# A node: its label, its canonical value, its first and last position, its parent, and the node
# after its last descendant.
LABEL, VALUE, START, END, PARENT, AFTER, NODE_SIZE = range(7)
CHOICE_SIZE = 3
