# Air travel worldwide, in the values that a booking system takes.

grammar:
  - ../grammars/flights/places.lark
  - ../grammars/flights/route.lark
  - ../grammars/flights/days.lark
  - ../grammars/flights/dates.lark
  - ../grammars/flights/times.lark
  - ../grammars/flights/legs.lark
  - ../grammars/flights/travellers.lark
  - ../grammars/flights/tickets.lark
  - ../grammars/flights/stops.lark
  - ../grammars/flights/bags.lark
  - ../grammars/flights/prices.lark
  - ../grammars/flights/preferences.lark
  - ../grammars/flights/airlines.lark
  - ../grammars/flights/exclusions.lark
  - ../grammars/flights/bookings.lark
  - ../grammars/flights/requests.lark
  - ../grammars/flights/questions.lark
  - ../grammars/flights/courtesies.lark

slot_sets:
  route: [origin, destination, via, return_from]
  when:
    [_there_and_back, _day_and_role, depart_date, return_date, arrive_date, stay, kind_of_day,
     depart_time, return_time, arrive_time]
  party: [passengers, children, infants]
  ticket: [airline, flight_number, cabin, trip, refundable, bags, bags_each, price, price_each]
  stops: [max_stops, layover, min_layover, max_layover, max_duration]
  preferences: [sort, seat, red_eye, extra, aircraft, shift]
  wishes: [route, when, party, ticket, stops, preferences, excluded, alternative]
  booking:
    [booking_reference, surname, direction, flight_number, airline, route, when, party, excluded]
repeatable: [excluded, alternative, extra, next_leg]

# A turn has one request, and the cues say which. The frames without slots may come beside it.
requests: one
default: search
frames:
  search:
    slots: [wishes, next_leg]
    cues: {<searches>: 0.6, <only_looks>: 0.5}
    required: [origin, destination, depart_date]
  book:
    slots: [wishes, next_leg, option]
    evoked_by: <books>
    cues: {<option>: 0.5}
    required: [origin, destination, depart_date]
  change:
    slots: [old_date, old_time, shift_by, booking_reference, surname, direction, wishes]
    evoked_by: <changes>
    cues: {<changes>: 0.2, <names_booking>: 0.7}
    required: booking_reference
  cancel:
    slots: booking
    evoked_by: <cancels>
    cues: {<cancels>: 0.1}
    required: booking_reference
  check_in:
    slots: [booking, bags, bags_each, seat]
    evoked_by: <checks_in>
    required: booking_reference
  status:
    slots: [booking, topic]
    repeatable: topic
    cues: {<asks_status>: 0.8, <flight_number>: 0.1}
    required: flight_number
  question:
    slots: [topic, _both_ends, place]
    repeatable: [topic, place]
    cues: {<asks_about_offer>: 0.75}

  next_leg:
    started_by: <leg_origin>
    slots: [leg_origin, leg_destination, leg_date, leg_time]

  yes: {evoked_by: <agrees>}
  no: {evoked_by: <declines>}
  other_flights: {evoked_by: <asks_for_others>}
  greeting: {evoked_by: <greets>}
  thanks: {evoked_by: <thanks>}
  goodbye: {evoked_by: <takes_leave>}
  repeat: {evoked_by: <asks_repeat>}
  start_over: {evoked_by: <asks_restart>}
  wait: {evoked_by: <asks_to_wait>}
  help: {evoked_by: <asks_help>}
  agent: {evoked_by: <asks_agent>}

lists:
  _CITY: ../grammars/atis/lists/cities.txt
  _WORLD_CITY: ../grammars/flights/lists/cities.txt
  _AIRPORT: ../grammars/flights/lists/airports.csv
  _STATE: ../grammars/atis/lists/states.txt
  _REGION: ../grammars/flights/lists/regions.txt
  _REGION_CODE: ../grammars/flights/lists/region_codes.txt
  _WORD_LIKE_CODE: {Idaho: id, Indiana: in, Maine: me, Ohio: oh, Ontario: "on", Oregon: or}
  _AIRLINE: ../grammars/flights/lists/airlines.txt
ids: [_AIRPORT]
columns: {airport: [city]}

# Rules that read a slot's value in a place of their own.
names:
  postal_code: region
  word_like_code: region
  leg_origin: origin
  other_origin: origin
  leg_destination: destination
  other_destination: destination
  first_day: depart_date
  day_before_last: depart_date
  day_in_range: depart_date
  day_out: depart_date
  other_day: depart_date
  leg_date: depart_date
  leg_time: depart_time
  day_back: return_date
  last_day: return_date
  last_day_in_month: return_date

same_words:
  [[before, b4], [tonight, 2nite], [tomorrow, tomorrows, 2moro], [today, todays], [next, nxt],
   [from, frm, form], [flight, flt, fight], [flights, flts, fights]]
editing:
  [other way round, other way around, backwards, on second thought, on second thoughts,
   change that to]
scope_words: [ready]

common_words:
  # These evoke a frame or fill a slot, but people say them as often about other things.
  - change changing move moved moving switch push pushed shift update cancel status track
  - buy buying purchase order book reserve cost costs price prices cheap cheaper cheapest budget
  - dollars money start started starting begin finish ends bring bringing taking running left
  - wife husband partner mother mom mum father dad sister brother son daughter friend friends boss
  - cousin aunt uncle colleague client mate family kid kids child children baby adult adults couple
  - group party team conference meeting wedding interview appointment business home stay staying
  - window food meal meals internet dog cat repeat correct wrong call direct stop visit
  - shortest fastest single round set dates moment deal sounds assistance helping won
  # These are harmless beside a value.
  - plan plans planning planned intend expect aim decided thinking thought consider forgot changed
  - preferably preferred ideally ideal hopefully usually honestly basically especially specifically
  - quickly quick short brief total together altogether ready happy love enjoy favorite favourite
  - assist arrange locate suggest recommend choose select pick grab catch pull proceed continue
  - suitable convenient gone sound bit part place mention meet attend pay spend sit urgent urgently
  - fancy open schedule needing wanting seeking online regular stuff curious paid picking finally
  - send happening web future horizon feeling willing partial greatly surely firstly likely
  - accordingly subsequently previously intending expected required scheduled located arranging
  - preferable current remaining special amazing fun match matches accept insist tend made seeing
  - company pricing possibility discover cause hmmm included including
  - quote run says lol that'd it'd there'll they'll she'll he'll y'all ya u pls plz gimme lemme

# Travellers say these where no rule needs them.
related_words:
  - fly flying flight flights travel traveling travelling trip trips ticket tickets seat seats plane
  - fare fares airline airlines airport itinerary reservation reservations booking passenger
  - leave leaving depart departing departure arrive arriving arrival land landing heading headed
  - journey getaway route routes availability airplane aircraft travels travelling flown booked
  - passengers persons tix head hop embark seated section deals rate rates priced
