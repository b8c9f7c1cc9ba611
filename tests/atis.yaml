# Sentences written for these tests, each with its parse.
flights from saskatoon to corpus christi texas:
  flight(fromloc.city_name=Saskatoon, toloc.city_name=Corpus Christi, toloc.state_name=Texas)
any seats between yvr and o'hare via calgary:
  flight(fromloc.airport_code=YVR, toloc.airport_name=O'Hare, stoploc.city_name=Calgary)
tulsa to reno or boise on jetblue:
  flight(fromloc.city_name=Tulsa, toloc.city_name=Reno, or=or, toloc.city_name=Boise, airline_name=JetBlue)
leave omaha on friday and land in tucson by half past six:
  flight(fromloc.city_name=Omaha, depart_date.day_name=friday, toloc.city_name=Tucson,
  arrive_time.time_relative=by, arrive_time.time=6:30?)
to austin the ninth of october returning sunday night:
  flight(toloc.city_name=Austin, depart_date.day_number=9, depart_date.month_name=october,
  return_date.day_name=sunday, return_time.period_of_day=night)
Flights to St. Louis on May 3rd at 5:30pm, under $1,000.:
  flight(toloc.city_name=St. Louis, depart_date.month_name=may, depart_date.day_number=3,
  depart_time.time=17:30, cost_relative=under, fare_amount=1000)
may i see the first flight: flight(flight_mod=first)
a flight on june twenty first class:
  flight(depart_date.month_name=june, depart_date.day_number=20, class_type=first class)
a flight with one stop in boise between nine and noon:
  flight(flight_stop=one stop, stoploc.city_name=Boise, depart_time.start_time=9:00?, depart_time.end_time=12:00)
to reno i mean to fargo: flight(toloc.city_name=Fargo)
how much is a business class seat on westjet 1542:
  airfare(class_type=business class, airline_name=WestJet, flight_number=1542)
is there a shuttle in anchorage on monday:
  ground_service(transport_type=shuttle, city_name=Anchorage, day_name=monday)
what would a cab cost in halifax: ground_fare(transport_type=cab, city_name=Halifax)
which carriers go to juneau: airline(toloc.city_name=Juneau)
for flight wn 77 what sort of jet is used: aircraft(airline_code=WN, flight_number=77)
which airport serves aspen: airport(city_name=Aspen)
where is yul: city(airport_code=YUL)
how many daily flights has porter airlines got: quantity(flight_days=daily, airline_name=Porter Airlines)
how far is dulles from arlington: distance(fromloc.airport_name=Dulles, fromloc.city_name=Arlington)
how many seats has an a320: capacity(aircraft_code=a320)
departure times out of tampa: flight_time(flight_time=departure times, fromloc.city_name=Tampa)
read me the flight numbers into fresno: flight_no(toloc.city_name=Fresno)
which meals come with economy: meal(meal=meals, economy=economy)
any restrictions on that: restriction()
tell me about newark liberty: airport(airport_name=Newark Liberty)
a flight to reno and the price: flight(toloc.city_name=Reno)
tell me what fare code vx stands for: abbreviation(fare_basis_code=vx)
which is cheapest: cheapest(cost_relative=cheapest)
fares to maui and are there buses in kahului:
  airfare(toloc.city_name=Maui) ground_service(transport_type=buses, city_name=Kahului)
How much is it, um, from Tulsa, OK, to New Orleans, LA?:
  airfare(fromloc.city_name=Tulsa, fromloc.state_code=OK, toloc.city_name=New Orleans, toloc.state_code=LA)
I need a flight, a nonstop flight, from Montréal, or Reno.:
  flight(flight_stop=nonstop, fromloc.city_name=Montreal, or=or, fromloc.city_name=Reno)
Flights to Reno, I mean, to Fargo: flight(toloc.city_name=Fargo)
I want a flight to Reno, no, a flight to Fargo.: flight(toloc.city_name=Fargo)
on monday june fifth no tuesday: flight(depart_date.day_name=tuesday)
Show flight UA123 to Reno. What is the fare to Fargo on Tue 5 June?:
  flight(flight_number=UA123, toloc.city_name=Reno) airfare(toloc.city_name=Fargo,
  depart_date.day_name=tuesday, depart_date.day_number=5, depart_date.month_name=june)
i must get to reno by 9am: flight(toloc.city_name=Reno, arrive_time.time_relative=by, arrive_time.time=09:00)
