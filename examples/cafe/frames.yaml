grammar: cafe.lark
lists: {_DRINK: drinks.txt}
default: order
frames:
  order:
    evoked_by: [order, i'd like, can i have]
    slots: [count, size, drink, extra, pickup]
  price:
    evoked_by: [how much, price]
    slots: [size, drink]
  thanks:
    evoked_by: [thanks, thank you]
