"""How a derivation lays a parse out as numbers: its words, then its choices, then its nodes.

A word has two numbers: its start and its end in characters. A choice or a node is known by the
index of its first number. The nodes of a match are in prefix order.
"""

# A choice of the search. To open a frame: its index, and the ends of its evoking phrase or NONE.
FRAME, EVOKED_START, EVOKED_END, CHOICE_SIZE = range(4)
# To take a match: NONE for the frame, then its listing and its top node.
LISTING, TOP = EVOKED_START, EVOKED_END

# A node: its label and that label's style, its canonical value, its first and last position, its
# parent, the node after its last descendant, and how many named parts a path can go on to.
LABEL, STYLE, VALUE, START, END, PARENT, AFTER, PARTS, NODE_SIZE = range(9)
UNDER_VALUE = 1 << 16
"""Added to the style of a node that has a value of its own, and of all nodes below it."""
