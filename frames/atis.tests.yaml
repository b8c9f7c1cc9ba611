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
    - flight:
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

- text: no more than 400 dollars
  frames:
    - flight:
        cost_relative: at most
        fare_amount: 400

- text: I don't want to pay more than 500 bucks.
  frames:
    - flight:
        cost_relative: at most
        fare_amount: 500

- text: I can spend 450 tops.
  frames:
    - flight:
        fare_amount: 450
        cost_relative: at most

- text: No less than 200 dollars.
  frames:
    - flight:
        cost_relative: at least
        fare_amount: 200

- text: my budget's about 400 bucks
  frames:
    - flight:
        fare_amount: 400

- text: I've only got about 350 to spend.
  frames:
    - flight:
        fare_amount: 350

- text: Something between 200 and 400 dollars.
  frames:
    - flight:
        fare_amount: 200/400

- text: Not $300, $400.
  frames:
    - flight:
        excluded.fare_amount: 300
        fare_amount: 400

- text: between 5-7pm
  frames:
    - flight:
        depart_time.start_time: 17:00
        depart_time.end_time: 19:00

- text: Boston to Dallas, 9-11am.
  frames:
    - flight:
        fromloc.city_name: Boston
        toloc.city_name: Dallas
        depart_time.start_time: 09:00
        depart_time.end_time: 11:00

- text: Anytime from 2 until 6 p.m.
  frames:
    - flight:
        depart_time.start_time: 14:00
        depart_time.end_time: 18:00

- text: 3pm or later.
  frames:
    - flight:
        depart_time.time: 15:00
        depart_time.time_relative: or later

- text: A week from today
  frames:
    - flight:
        depart_date.today_relative: 2030-01-08

- text: To Denver in 3 days.
  frames:
    - flight:
        toloc.city_name: Denver
        depart_date.today_relative: 2030-01-04

- text: Leaving 7/3, returning 7/10.
  frames:
    - flight:
        depart_date.today_relative: 2030-07-03
        return_date.today_relative: 2030-07-10

- text: To Denver after June 5th.
  frames:
    - flight:
        toloc.city_name: Denver
        depart_date.date_relative: after
        depart_date.month_name: june
        depart_date.day_number: 5

- text: To Denver this weekend.
  frames:
    - flight:
        toloc.city_name: Denver
        depart_date.date_relative: this weekend

- text: from the 5th to the 12th of May
  frames:
    - flight:
        depart_date.day_number: 5
        return_date.day_number: 12
        return_date.month_name: may

- text: To Tampa from Friday to Monday.
  frames:
    - flight:
        toloc.city_name: Tampa
        depart_date.day_name: friday
        return_date.day_name: monday

- text: Change it from Monday to Tuesday.
  frames:
    - flight:
        excluded.depart_date.day_name: monday
        depart_date.day_name: tuesday

- text: To Vegas for 3 nights.
  frames:
    - flight:
        toloc.city_name: Las Vegas

- text: We're about 4 people going to Denver.
  frames:
    - flight:
        toloc.city_name: Denver

- text: To Denver in June, 2 adults.
  frames:
    - flight:
        toloc.city_name: Denver
        depart_date.month_name: june

- text: Good morning, I need a flight to Reno.
  frames:
    - flight:
        toloc.city_name: Reno

- text: I have a wedding on Saturday so I want to fly Friday.
  frames:
    - flight:
        depart_date.day_name: friday

- text: Out on Friday, back on Sunday
  frames:
    - flight:
        depart_date.day_name: friday
        return_date.day_name: sunday

- text: Going down on the 3rd, home on the 9th.
  frames:
    - flight:
        depart_date.day_number: 3
        return_date.day_number: 9

- text: Back on Sunday, out on Friday.
  frames:
    - flight:
        return_date.day_name: sunday
        depart_date.day_name: friday

- text: Coming back Sunday, leaving at 6pm.
  frames:
    - flight:
        return_date.day_name: sunday
        return_time.time: 18:00

- text: The return flight should be on Sunday.
  frames:
    - flight:
        round_trip: return
        return_date.day_name: sunday

- text: Arrive Monday, with a morning departure.
  frames:
    - flight:
        arrive_date.day_name: monday
        depart_time.period_of_day: morning

- text: Get me to New York by 9 a.m.
  frames:
    - flight:
        toloc.city_name: New York
        arrive_time.time_relative: by
        arrive_time.time: 09:00

- text: A flight that puts me in Miami by noon.
  frames:
    - flight:
        toloc.city_name: Miami
        arrive_time.time_relative: by
        arrive_time.time: 12:00

- text: I want to be in first class on Monday.
  frames:
    - flight:
        class_type: first class
        depart_date.day_name: monday

- text: Arriving Friday, please, before noon.
  frames:
    - flight:
        arrive_date.day_name: friday
        arrive_time.time_relative: before
        arrive_time.time: 12:00

- text: I'm coming back on the 9th. Is there anything in the evening?
  frames:
    - flight:
        return_date.day_number: 9
        return_time.period_of_day: evening

- text: Please don't put me on United again
  frames:
    - flight:
        excluded.airline_name: United Airlines

- text: I can't do Monday, so Tuesday
  frames:
    - flight:
        excluded.depart_date.day_name: monday
        depart_date.day_name: tuesday

- text: Monday and Tuesday don't work.
  frames:
    - flight:
        excluded.depart_date.day_name: [monday, tuesday]

- text: No Spirit, no Frontier.
  frames:
    - flight:
        excluded.airline_name: [Spirit Airlines, Frontier Airlines]

- text: Flights to Denver, no United please.
  frames:
    - flight:
        toloc.city_name: Denver
        excluded.airline_name: United Airlines

- text: Not Delta, United or American.
  frames:
    - flight:
        excluded.airline_name: [Delta Air Lines, United Airlines, American Airlines]

- text: Not Delta, United.
  frames:
    - flight:
        excluded.airline_name: Delta Air Lines
        airline_name: United Airlines

- text: No morning flights.
  frames:
    - flight:
        excluded.depart_time.period_of_day: morning

- text: Not Monday morning, Monday night.
  frames:
    - flight:
        excluded.depart_date.day_name: monday
        excluded.depart_time.period_of_day: morning
        depart_date.day_name: monday
        depart_time.period_of_day: night

- text: I'd prefer Delta over United.
  frames:
    - flight:
        airline_name: Delta Air Lines
        excluded.airline_name: United Airlines

- text: Why not Tuesday?
  frames:
    - flight:
        depart_date.day_name: tuesday

- text: first class no economy
  frames:
    - flight:
        economy: economy

- text: Economy, actually, make it business class.
  frames:
    - flight:
        class_type: business class

- text: On Delta, I mean UA.
  frames:
    - flight:
        airline_code: UA

- text: Tomorrow, no, Friday.
  frames:
    - flight:
        depart_date.day_name: friday

- text: to denver on monday i mean boston
  frames:
    - flight:
        depart_date.day_name: monday
        toloc.city_name: Boston

- text: From Reno on Friday, sorry, Tulsa.
  frames:
    - flight:
        depart_date.day_name: friday
        fromloc.city_name: Tulsa

- text: With a stop in Denver or Chicago.
  frames:
    - flight:
        stoploc.city_name: [Denver, Chicago]
        or: or

- text: SFO-JFK on 6/12.
  frames:
    - flight:
        fromloc.airport_code: SFO
        toloc.airport_code: JFK
        depart_date.today_relative: 2030-06-12

- text: I'm in Seattle and need to get to Denver tomorrow.
  frames:
    - flight:
        fromloc.city_name: Seattle
        toloc.city_name: Denver
        arrive_date.today_relative: 2030-01-02

- text: It doesn't have to be direct.
  frames:
    - flight:
        not_required.connect: direct

- text: in 3 days
  expect: [depart_date]
  frames:
    - flight:
        depart_date.today_relative: 2030-01-04

- text: 4/12
  expect: [depart_date]
  frames:
    - flight:
        depart_date.today_relative: 2030-04-12

- text: Who flies Tulsa to Reno?
  frames:
    - airline:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno

- text: Tulsa to Reno, any airline is fine but Spirit.
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        excluded.airline_name: Spirit Airlines

- text: Tulsa to Reno on anybody but Spirit.
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        excluded.airline_name: Spirit Airlines

- text: Tulsa to Reno, but leave out the basic economy fares.
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        excluded.economy: basic economy

- text: Tulsa to Reno, whatever costs the least.
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        cost_relative: costs the least

- text: I need a ticket to Reno.
  frames:
    - flight:
        toloc.city_name: Reno

- text: What's Delta charging from Tulsa to Reno?
  frames:
    - airfare:
        airline_name: Delta Air Lines
        fromloc.city_name: Tulsa
        toloc.city_name: Reno

- text: When does Alaska 330 get into Reno?
  frames:
    - flight_time:
        airline_name: Alaska Airlines
        flight_number: 330
        toloc.city_name: Reno

- text: How many hours is Tulsa to Reno?
  frames:
    - distance:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno

- text: What does United fly on the Tulsa to Reno route?
  frames:
    - aircraft:
        airline_name: United Airlines
        fromloc.city_name: Tulsa
        toloc.city_name: Reno

- text: What does the W mean on my ticket?
  frames:
    - abbreviation:
        fare_basis_code: w

- text: How can I get from JFK to Manhattan?
  frames:
    - ground_service:
        fromloc.airport_code: JFK
        toloc.city_name: New York

- text: Get me from Tulsa to Reno by 6:30 p.m. on Wednesday.
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        arrive_time.time_relative: by
        arrive_time.time: 18:30
        arrive_date.day_name: wednesday

- text: Leave Tulsa for Reno by 6:30 p.m.
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        depart_time.time_relative: by
        depart_time.time: 18:30

- text: To Reno next week.
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.date_relative: next week

- text: To Reno on Friday, and back the same evening.
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.day_name: friday
        return_date.date_relative: same day
        return_time.period_of_day: evening

- text: To Reno in mid June.
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.date_relative: mid
        depart_date.month_name: june

- text: To Reno this coming Monday, or later.
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.day_name: monday
        depart_date.date_relative: or later

- text: To Reno 5/19 - 5/22
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.today_relative: 2030-05-19
        return_date.today_relative: 2030-05-22

- text: tul > rno ow <$200
  frames:
    - flight:
        fromloc.airport_code: TUL
        toloc.airport_code: RNO
        round_trip: one way
        cost_relative: under
        fare_amount: 200

- text: We'd like to go to Reno after lunch.
  frames:
    - flight:
        toloc.city_name: Reno
        depart_time.time_relative: after
        depart_time.period_of_day: lunch

- text: To Reno, but not on a 737 Max.
  frames:
    - flight:
        toloc.city_name: Reno
        excluded.aircraft_code: 737max

- text: To Chicago, and not Midway.
  frames:
    - flight:
        toloc.city_name: Chicago
        excluded.airport_name: Chicago Midway

- text: To Reno, and a layover is fine.
  frames:
    - flight:
        toloc.city_name: Reno
        not_required.flight_stop: nonstop

- text: To Reno without changing planes.
  frames:
    - flight:
        toloc.city_name: Reno
        flight_stop: nonstop

- text: From Tulsa to Reno and back.
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        round_trip: round trip

- text: To Reno, and Friday is my birthday, so Saturday.
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.day_name: saturday

- text: To Reno on Friday, change that to Saturday.
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.day_name: saturday

- text: Tulsa to Reno on the 12th, then on to Boise on the 14th.
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        depart_date.day_number: 12
    - flight:
        toloc.city_name: Boise
        depart_date.day_number: 14

- text: I refuse to fly Spirit. What is there from Tulsa to Reno?
  frames:
    - flight:
        excluded.airline_name: Spirit Airlines
        fromloc.city_name: Tulsa
        toloc.city_name: Reno

- text: From Tulsa to Reno. Which flights land in the morning?
  frames:
    - flight:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno
        arrive_time.period_of_day: morning

- text: when is delta 61 due in
  frames:
    - flight_time:
        airline_name: Delta Air Lines
        flight_number: "61"

- text: who has flights from tulsa to reno
  frames:
    - airline:
        fromloc.city_name: Tulsa
        toloc.city_name: Reno

- text: to reno toward the end of october
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.date_relative: end of
        depart_date.month_name: october

- text: to reno coming in on friday
  frames:
    - flight:
        toloc.city_name: Reno
        arrive_date.day_name: friday

- text: to reno and i don't care how many stops
  frames:
    - flight:
        toloc.city_name: Reno
        not_required.flight_stop: nonstop

- text: what does business class go for from reno to boise
  frames:
    - airfare:
        class_type: business class
        fromloc.city_name: Reno
        toloc.city_name: Boise

- text: what does rate code q mean
  frames:
    - abbreviation:
        fare_basis_code: q

- text: out of logan airport please
  frames:
    - flight:
        fromloc.airport_name: Logan

- text: to reno on the first weekend in may
  frames:
    - flight:
        toloc.city_name: Reno
        depart_date.date_relative: first weekend in
        depart_date.month_name: may

- text: what do they serve on delta
  frames:
    - meal:
        airline_name: Delta Air Lines

- text: the united one to reno
  frames:
    - flight:
        airline_name: United Airlines
        toloc.city_name: Reno

- text: skip anything on united to reno
  frames:
    - flight:
        excluded.airline_name: United Airlines
        toloc.city_name: Reno

- text: what do i have to pay to reno
  frames:
    - airfare:
        toloc.city_name: Reno

- text: whose flight is that
  frames:
    - airline
