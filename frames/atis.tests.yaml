# Sentences written for this domain, each with its parse. Run them with: slotnet test atis

- text: flights from saskatoon to corpus christi texas
  frames:
    - flight:
        fromloc.city_name: Saskatoon
        toloc.city_name: Corpus Christi
        toloc.state_name: Texas

- text: any seats between yvr and o'hare via calgary
  frames:
    - flight:
        fromloc.airport_code: YVR
        toloc.airport_name: O'Hare
        stoploc.city_name: Calgary

- text: tulsa to reno or boise on jetblue
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: [Reno, Boise]
        or: or
        airline_name: JetBlue

- text: leave omaha on friday and land in tucson by half past six
  frames:
    - flight:
        fromloc.city_name: Omaha
        depart_date.day_name: friday
        toloc.city_name: Tucson
        arrive_time.time_relative: by
        arrive_time.time: 6:30?

- text: to austin the ninth of october returning sunday night
  frames:
    - flight:
        toloc.city_name: Austin
        depart_date.day_number: 9
        depart_date.month_name: october
        return_date.day_name: sunday
        return_time.period_of_day: night

- text: Flights to St. Louis on May 3rd at 5:30pm, under $1,000.
  frames:
    - flight:
        toloc.city_name: St. Louis
        depart_date.month_name: may
        depart_date.day_number: 3
        depart_time.time: 17:30
        cost_relative: under
        fare_amount: 1000

- text: may i see the first flight
  frames:
    - flight:
        flight_mod: first

- text: a flight on june twenty first class
  frames:
    - flight:
        depart_date.month_name: june
        depart_date.day_number: 20
        class_type: first class

- text: a flight with one stop in boise between nine and noon
  frames:
    - flight:
        flight_stop: one stop
        stoploc.city_name: Boise
        depart_time.start_time: 9:00?
        depart_time.end_time: 12:00

- text: to reno i mean to fargo
  frames:
    - flight:
        toloc.city_name: Fargo

- text: how much is a business class seat on westjet 1542
  frames:
    - airfare:
        class_type: business class
        airline_name: WestJet
        flight_number: 1542

- text: is there a shuttle in anchorage on monday
  frames:
    - ground_service:
        transport_type: shuttle
        city_name: Anchorage
        day_name: monday

- text: what would a cab cost in halifax
  frames:
    - ground_fare:
        transport_type: cab
        city_name: Halifax

- text: which carriers go to juneau
  frames:
    - airline:
        toloc.city_name: Juneau

- text: for flight wn 77 what sort of jet is used
  frames:
    - aircraft:
        airline_code: WN
        flight_number: 77

- text: which airport serves aspen
  frames:
    - airport:
        city_name: Aspen

- text: where is yul
  frames:
    - city:
        airport_code: YUL

- text: how many daily flights has porter airlines got
  frames:
    - quantity:
        flight_days: daily
        airline_name: Porter Airlines

- text: how far is dulles from arlington
  frames:
    - distance:
        fromloc.airport_name: Dulles
        fromloc.city_name: Arlington

- text: how many seats has an a320
  frames:
    - capacity:
        aircraft_code: a320

- text: departure times out of tampa
  frames:
    - flight_time:
        flight_time: departure times
        fromloc.city_name: Tampa

- text: read me the flight numbers into fresno
  frames:
    - flight_no:
        toloc.city_name: Fresno

- text: which meals come with economy
  frames:
    - meal:
        meal: meals
        economy: economy

- text: any restrictions on that
  frames:
    - restriction

- text: tell me about newark liberty
  frames:
    - airport:
        airport_name: Newark Liberty

- text: a flight to reno and the price
  frames:
    - flight:
        toloc.city_name: Reno

- text: tell me what fare code vx stands for
  frames:
    - abbreviation:
        fare_basis_code: vx

- text: which is cheapest
  frames:
    - cheapest:
        cost_relative: cheapest

- text: fares to maui and are there buses in kahului
  frames:
    - airfare:
        toloc.city_name: Maui
    - ground_service:
        transport_type: buses
        city_name: Kahului

- text: How much is it, um, from Tulsa, OK, to New Orleans, LA?
  frames:
    - airfare:
        fromloc.city_name: Tulsa
        fromloc.state_code: OK
        toloc.city_name: New Orleans
        toloc.state_code: LA

- text: I need a flight, a nonstop flight, from Montréal, or Reno.
  frames:
    - flight:
        flight_stop: nonstop
        fromloc.city_name: [Montreal, Reno]
        or: or

- text: Flights to Reno, I mean, to Fargo
  frames:
    - flight:
        toloc.city_name: Fargo

- text: I want a flight to Reno, no, a flight to Fargo.
  frames:
    - flight:
        toloc.city_name: Fargo

- text: on monday june fifth no tuesday
  frames:
    - flight:
        depart_date.day_name: tuesday

- text: Show flight UA123 to Reno. What is the fare to Fargo on Tue 5 June?
  frames:
    - flight:
        flight_number: UA123
        toloc.city_name: Reno
    - airfare:
        toloc.city_name: Fargo
        depart_date.day_name: tuesday
        depart_date.day_number: 5
        depart_date.month_name: june

- text: i must get to reno by 9am
  frames:
    - flight:
        toloc.city_name: Reno
        arrive_time.time_relative: by
        arrive_time.time: 09:00

- text: to to bos- boston on monday no tuesday
  frames:
    - flight:
        toloc.city_name: Boston
        depart_date.day_name: tuesday

- text: any airline but jetblue to reno tomorrow
  frames:
    - airline:
        excluded.airline_name: JetBlue
        toloc.city_name: Reno
        depart_date.today_relative: 2030-01-02

- text: on the fifth
  expect: [return_date]
  frames:
    - flight:
        return_date.day_number: 5

- nbest:
    - [two read no, -1.0]
    - [to reno, -2.0]
  frames:
    - flight:
        toloc.city_name: Reno
