grammar: flights.lark
frames:
  flight:
    evoked_by: [flights]
    slots: [origin, destination, day, period]
