# A frame is a kind of request. Its slots are rules of the grammar, and may be said in any order.

grammar: starter.lark

frames:
  order:
    slots: [drink, guests]
