# Air travel, with the frame and slot names of the ATIS corpus.

grammar:
  - ../grammars/atis/places.lark
  - ../grammars/atis/when.lark
  - ../grammars/atis/flights.lark
  - ../grammars/atis/fares.lark
  - ../grammars/atis/ground.lark
  - ../grammars/atis/negation.lark
  - ../grammars/atis/requests.lark

lists:
  _CITY: ../grammars/atis/lists/cities.txt
  _STATE: ../grammars/atis/lists/states.txt
  _STATE_CODE: ../grammars/atis/lists/state_codes.txt
  # Postal codes that are also words, airlines or cities.
  _WORD_LIKE_STATE_CODE: [AL, AR, CO, DE, HI, ID, IN, LA, MA, MD, ME, MO, MS, NE, OH, OK, OR, SD]
  _COUNTRY: [Canada, Mexico, United States: [usa, the united states]]
  _AIRPORT: ../grammars/atis/lists/airports.txt
  _AIRPORT_CODE: ../grammars/atis/lists/airport_codes.txt
  _AIRLINE: ../grammars/atis/lists/airlines.txt
  _AIRLINE_CODE: ../grammars/atis/lists/airline_codes.txt
  _AIRCRAFT_MAKER: [Airbus, Boeing, Bombardier, Douglas, Embraer, Fokker, Lockheed, Saab]

names:
  between_origin: fromloc
  between_destination: toloc
  bare_clock_time: time
  rejected: excluded
  postal_code: state_code
  day_limit: date_relative
  whole_span: date_relative
  time_limit: time_relative
  part_of_month: date_relative
  day_bound: date_relative
  next_week: date_relative
  next_day: date_relative
  same_day: date_relative
  any_stop: flight_stop

values:
  next_week: next week
  next_day: next day
  same_day: same day
  any_stop: nonstop
  _alaska: Alaska Airlines
  _porter: Porter Airlines

# Dates, times and amounts take their values from the common rules. The rest are in one spelling,
# so that "Round-Trip" gives what "round trip" does.
compose:
  today_relative: relative_day or date or today
  fare_amount: money_range or money or money(number)
  _start_am: time(bare_time, half=0)
  _start_pm: time(bare_time, half=12)
  _flight_digits: join(parts)
  _flight_numeral: text
  aircraft_code: words(text, "")
  fare_basis_code: words(text)
  restriction_code: words(text, "")
  meal_code: words(text)
  days_code: words(text)
  class_type: words(text)
  connect: words(text)
  _at_most: "'at most'"
  _at_least: "'at least'"
  _under: "'under'"
  cost_relative: _at_most or _at_least or _under or words(text)
  day_limit: words(text)
  whole_span: words(text)
  part_of_month: words(text)
  day_bound: words(text)
  time_limit: words(text)
  date_relative: words(text)
  economy: words(text)
  flight_days: words(text)
  flight_mod: words(text)
  _nonstop: "'nonstop'"
  flight_stop: _nonstop or words(text)
  flight_time: words(text)
  meal: words(text)
  meal_description: words(text)
  mod: words(text)
  or: words(text)
  period_mod: words(text)
  period_of_day: words(text)
  _round_trip: "'round trip'"
  _one_way: "'one way'"
  round_trip: _round_trip or _one_way or words(text)
  time_relative: words(text)
  transport_type: words(text)

# These evoke a frame or fill a slot, but people say them as often about other things.
common_words:
  - cost costs price prices rate rates expensive dollars pounds code codes companies
  - often uber lyft ride light rail feed visit based
  - car cars bus miles distance zone closest nearest direct
  - schedule start starting change changing meal meals breakfast lunch dinner
  - ac apr arr dep schedules vacation book clock
  - afford budget costing exceed exceeding fewer higher lower pricier limit max maximum minimum tops
  - charge charges charging quote run pay paying penny spend spending basic premium roughly
  - ago couple ends mins hrs longer onwards sooner thru home stay staying
  - christmas eve easter halloween thanksgiving boxing independence labor memorial
  - adult adults child children kid kids infant infants senior seniors persons bag bags
  - appointment conference funeral interview meeting wedding
  - awful terrible busy free impossible unavailable work choose pick move push shift switch sit puts touch
  # These are harmless beside a value.
  - grab planning thinking love range priced flexible dates due visiting
  - rent renting running pull fit catch cheers anymore ma'am compare included main stand stands
  - drop remove hide filter rule rid steer clear runs duration damage

# Travellers say these, though no rule needs them.
related_words:
  - book booked booking reserve arrange arrangements itinerary route routes
  - serve serves served serving operate operates operating carry carries
  - flies flying flown traveling travelling travels classes seat baggage luggage vacation
  - seats

# Each asks for or limits what no slot holds, so a parse that skips one is in doubt.
wholes:
  classes:
    booked_trip:
      - change changing move switch reschedule rebook cancel refund upgrade status delayed already
    extra: [bag bags baggage luggage window aisle legroom wifi pet dog cat wheelchair hotel miles points]
    routing: [stop stops layover layovers stopover connection return]
    timing: [early late earlier later soon sooner few before after past until till last each]
    mealtime: [breakfast lunch dinner fed]
    stretch: [hours days week weeks night nights month year long spring summer autumn fall winter]
    question: [when when's where where's who who's why how's far did]
    party: [adult adults child children kid kids infant infants senior seniors wife husband]
    kind_of_fare: [budget premium basic flexible lower higher minimum maximum expensive paying]
    comparison: [best better another different same against outside near problem]
    # Alone, these parts of names may be all that is said of a place.
    part_of_place:
      - america angeles atlantic bay beach cabo canadian cape carolina county dakota diego france
      - francisco island jersey lake lauderdale myers myrtle north orleans south southeast springs
      - west york
  telling:
    [booked_trip, extra, routing, timing, mealtime, stretch, question, party, kind_of_fare,
     comparison, part_of_place]

separators: <request_end>
editing: [<_mistake_again>, <_other_day_then>, change that to, switch that to]
qualifiers: [cheaper, lower, higher]
negators: [done with, minus, drop, remove, hide, filter out, rule out, get rid of, steer clear of]
# These rule a value out too, as in "friday is bad".
negations: [busy, unavailable, impossible, terrible, awful, bad, skip, forget, refuse, sick, tired,
            drop, remove, hide, rid]

slot_sets:
  route: [fromloc, toloc, stoploc, _between]
  when: [depart_date, arrive_date, return_date, depart_time, arrive_time, return_time]
  service:
    [airline_name, airline_code, flight_number, aircraft_code, flight_mod, flight_days, flight_stop,
     connect, flight_time, meal, meal_description, transport_type, _carrier, _routing]
  ticket: [round_trip, class_type, economy, cost_relative, fare_amount, _cabin]
  codes: [fare_basis_code, restriction_code, meal_code, days_code]
  details: [route, service, ticket, codes, mod, or]
  air_details: [details, when, excluded, rejected, not_required]
  # A ride to town has no departure and arrival to tell apart.
  ground_details: [details, _date, _time, excluded, rejected]
  # A place that is only mentioned, as in "taxis in denver".
  mentions: [city_name, airport_name, airport_code, state_name, state_code]

# "to boston or denver", "on monday or tuesday"
repeatable: all

default: flight

frames:
  flight:
    {evoked_by: <asks_flight>, slots: air_details, fallback: mentions,
     required: [fromloc, toloc, depart_date]}
  airfare:
    {evoked_by: <asks_airfare>, slots: air_details, fallback: mentions, required: [fromloc, toloc]}
  ground_service: {evoked_by: <asks_ground_service>, slots: ground_details, fallback: mentions}
  ground_fare: {evoked_by: <asks_ground_fare>, slots: ground_details, fallback: mentions}
  airline: {evoked_by: <asks_airline>, slots: air_details, fallback: mentions}
  aircraft: {evoked_by: <asks_aircraft>, slots: air_details, fallback: mentions}
  airport: {evoked_by: <asks_airport>, slots: air_details, fallback: mentions}
  city: {evoked_by: <asks_city>, slots: air_details, fallback: mentions}
  quantity: {evoked_by: <asks_quantity>, slots: air_details, fallback: mentions}
  distance: {evoked_by: <asks_distance>, slots: air_details, fallback: mentions}
  capacity: {evoked_by: <asks_capacity>, slots: air_details, fallback: mentions}
  flight_time: {evoked_by: <asks_flight_time>, slots: air_details, fallback: mentions}
  flight_no: {evoked_by: <asks_flight_no>, slots: air_details, fallback: mentions}
  meal: {evoked_by: <asks_meal>, slots: air_details, fallback: mentions}
  restriction: {evoked_by: <asks_restriction>, slots: air_details, fallback: mentions}
  abbreviation: {evoked_by: <asks_abbreviation>, slots: air_details, fallback: mentions}
  cheapest: {evoked_by: <asks_cheapest>, slots: air_details, fallback: mentions}
