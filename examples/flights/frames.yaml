grammar: flights.lark
lists: {_CITY: ../../grammars/atis/lists/cities.txt}
default: book
frames:
  book:
    slots: [origin, destination, date, refusal]
    required: [origin, destination, date]
  confirm:
    slots: [answer]
