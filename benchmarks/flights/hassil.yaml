language: en
intents:
  flight:
    data:
      - sentences:
          - >-
            [(show [me]|list|i (want|need))] flights (from|leaving) {city:origin}
            (to|into) {city:destination} [on {day}] [in the {period}]
lists:
  day:
    values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  period:
    values: [morning, afternoon, evening]
  city:
    values:
      [atlanta, austin, boston, calgary, chicago, dallas, denver, detroit, houston, las vegas,
       los angeles, miami, montreal, new york, orlando, phoenix, salt lake city, san diego,
       san francisco, seattle]
