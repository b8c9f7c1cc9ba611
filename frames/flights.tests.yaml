# Sentences written for this domain, each with its parse. Run them with: slotnet test flights

# Places

- text: from yvr to lyon, france
  frames:
    - search:
        origin:
          airport: YVR
          city: Vancouver
        destination:
          city: Lyon
          region: France

- text: heathrow to new york jfk
  frames:
    - search:
        origin:
          airport: LHR
          city: London
        destination:
          city: New York
          airport: JFK

- text: portland, or to portland maine
  frames:
    - search:
        origin:
          city: Portland
          region: Oregon
        destination:
          city: Portland
          region: Maine

- text: somewhere in portugal, out of oakland or san jose
  frames:
    - search:
        destination.region: Portugal
        origin.city: Oakland
        alternative.origin.city: San Jose

- text: between oslo and riga via stockholm
  frames:
    - search:
        origin.city: Oslo
        destination.city: Riga
        via.city: Stockholm

- text: from boston on monday i mean newark
  frames:
    - search:
        depart_date: 2030-01-07
        origin.city: Newark

- text: to nice from split
  frames:
    - search:
        destination.city: Nice
        origin.city: Split

- text: into tokyo on october 3 and home from osaka on the 17th
  frames:
    - search:
        destination.city: Tokyo
        depart_date: 2030-10-03
        return_from.city: Osaka
        return_date: 2030-10-17

- text: quito
  expect: [origin]
  frames:
    - search:
        origin.city: Quito

# Dates

- text: to lima on june 20, back on the 25th
  frames:
    - search:
        destination.city: Lima
        depart_date: 2030-06-20
        return_date: 2030-06-25

- text: to lima on june 20 and back three days later
  frames:
    - search:
        destination.city: Lima
        depart_date: 2030-06-20
        return_date: 2030-06-23

- text: back on the 9th, leaving june 3
  frames:
    - search:
        return_date: 2030-06-09
        depart_date: 2030-06-03

- text: to lima from the 5th to the 12th of june
  frames:
    - search:
        destination.city: Lima
        depart_date: 2030-06-05
        return_date: 2030-06-12

- text: to lima june 3-10
  frames:
    - search:
        destination.city: Lima
        depart_date: 2030-06-03
        return_date: 2030-06-10

- text: to lima on june 3 for five nights
  frames:
    - search:
        destination.city: Lima
        depart_date: 2030-06-03
        return_date: 2030-06-08

- text: to lima in june for a week
  frames:
    - search:
        destination.city: Lima
        depart_date: 2030-06-01/2030-06-30
        stay: P7D

- text: out on friday, home the following monday
  frames:
    - search:
        depart_date: 2030-01-04
        return_date: 2030-01-07

- text: leaving september 1, returning between the 20th and the 25th
  frames:
    - search:
        depart_date: 2030-09-01
        return_date: 2030-09-20/2030-09-25

- text: july 15 give or take two days
  frames:
    - search:
        depart_date: 2030-07-13/2030-07-17

- text: any day next week except wednesday
  frames:
    - search:
        depart_date: 2030-01-07/2030-01-13
        excluded.depart_date: 2030-01-09

- text: not this friday but the one after
  frames:
    - search:
        depart_date: 2030-01-11

- text: in march, but not on a saturday
  frames:
    - search:
        depart_date: 2030-03-01/2030-03-31
        excluded.kind_of_day: saturday

- text: i need to be back by the 11th
  frames:
    - search:
        return_date: 2030-01-11

- text: the 12th
  expect: [return_date]
  frames:
    - search:
        return_date: 2030-01-12

# Times

- text: leave friday after 6pm and return on sunday before noon
  frames:
    - search:
        depart_date: 2030-01-04
        depart_time: '>18:00'
        return_date: 2030-01-06
        return_time: <12:00

- text: to cork around noon
  frames:
    - search:
        destination.city: Cork
        depart_time: 11:00/13:00

- text: to cork, nothing earlier than 9am
  frames:
    - search:
        destination.city: Cork
        depart_time: 09:00/

- text: get me to cork by 9am tomorrow
  frames:
    - search:
        destination.city: Cork
        arrive_time: /09:00
        arrive_date: 2030-01-02

- text: after six this evening
  frames:
    - search:
        depart_time: '>18:00'
        depart_date: 2030-01-01

- text: out tomorrow morning and back the same evening
  frames:
    - search:
        depart_date: 2030-01-02
        depart_time: 06:00/12:00
        return_date: 2030-01-02
        return_time: 18:00/00:00

# Travellers

- text: me, my wife, our two kids and a baby
  frames:
    - search:
        passengers: 5
        children: 2
        infants: 1

- text: three people including an infant
  frames:
    - search:
        passengers: 3
        infants: 1

- text: four of us, sorry, three
  frames:
    - search:
        passengers: 3

- text: two business class tickets
  frames:
    - search:
        passengers: 2
        cabin: business

- text: 2ad 1ch
  frames:
    - search:
        passengers: 3
        children: 1

- text: "3"
  expect: [passengers]
  frames:
    - search:
        passengers: 3

# Tickets and preferences

- text: a one way in premium economy on klm, refundable
  frames:
    - search:
        trip: one way
        cabin: premium economy
        airline: KLM
        refundable: true

- text: a return to dublin
  frames:
    - search:
        trip: round trip
        destination.city: Dublin

- text: i don't care which airline, and any class is fine
  frames:
    - search:
        airline: any
        cabin: any

- text: the cheapest nonstop under $400 with two checked bags
  frames:
    - search:
        sort: cheapest
        max_stops: 0
        price: <400
        bags: 2

- text: one stop at most, with a layover under two hours
  frames:
    - search:
        max_stops: 1
        max_layover: PT2H

- text: it doesn't have to be direct, hand luggage only
  frames:
    - search:
        max_stops: any
        bags: 0

- text: between 300 and 500 euros, aisle seat, with a vegan meal
  frames:
    - search:
        price: 300/500
        seat: aisle
        extra: vegan meal

- text: a business trip to leeds
  frames:
    - search:
        destination.city: Leeds

# What is ruled out, and what would do as well

- text: not spirit or frontier, no red-eyes, and don't connect in chicago
  frames:
    - search:
        excluded:
          - airline: Spirit Airlines
          - airline: Frontier Airlines
          - red_eye: true
          - via:
              city: Chicago

- text: delta or united, friday or saturday
  frames:
    - search:
        airline: Delta Air Lines
        alternative:
          - airline: United Airlines
          - depart_date: 2030-01-05
        depart_date: 2030-01-04

- text: delta no united
  frames:
    - search:
        airline: United Airlines

- text: no, not orlando, i said tampa
  frames:
    - no
    - search:
        excluded.city: Orlando
        destination.city: Tampa

# Several legs

- text: boston to paris on june 3, then on to rome on the 9th
  frames:
    - search:
        next_leg:
          destination:
            city: Rome
          depart_date: 2030-06-09
        origin:
          city: Boston
        destination:
          city: Paris
        depart_date: 2030-06-03

- text: sydney to tokyo july 1, tokyo to seoul july 5, seoul to sydney july 9, for two
  frames:
    - search:
        next_leg:
          - origin:
              city: Tokyo
            destination:
              city: Seoul
            depart_date: 2030-07-05
          - origin:
              city: Seoul
            destination:
              city: Sydney
            depart_date: 2030-07-09
        origin:
          city: Sydney
        destination:
          city: Tokyo
        depart_date: 2030-07-01
        passengers: 2

- text: from boston to denver no from reno to dallas
  frames:
    - search:
        origin.city: Reno
        destination.city: Dallas

# Requests

- text: find me a flight
  frames:
    - search

- text: book a seat from accra to lagos tomorrow
  frames:
    - book:
        origin.city: Accra
        destination.city: Lagos
        depart_date: 2030-01-02

- text: i'll take the second one
  frames:
    - book:
        option: 2

- text: move my flight from friday to monday, confirmation k7xq2b
  frames:
    - change:
        old_date: 2030-01-04
        depart_date: 2030-01-07
        booking_reference: K7XQ2B

- text: can you push my return back a week
  frames:
    - change:
        direction: return
        shift: later
        shift_by: P7D

- text: i'm on the 7pm, can i take an earlier one
  frames:
    - change:
        old_time: 19:00
        shift: earlier

- text: cancel the flight home, last name moreau
  frames:
    - cancel:
        direction: return
        surname: moreau

- text: don't cancel my booking
  frames:
    - not_cancel

- text: how much is it to cancel
  frames:
    - question:
        topic: [price, fare rules]

- text: check both of us in for ua 482
  frames:
    - check_in:
        passengers: 2
        flight_number: UA482

- text: is ba117 on time
  frames:
    - status:
        flight_number: BA117

- text: what gate does delta eleven ninety leave from
  frames:
    - status:
        topic: gate
        airline: Delta Air Lines
        flight_number: 1190

- text: is it economy, and which airport does it leave from
  frames:
    - question:
        topic: [cabin, departure airport]

- text: when does it land in paris
  frames:
    - question:
        topic: arrival time
        place.city: Paris

# Courtesies

- text: good morning
  frames:
    - greeting

- text: yes, book it, thanks
  frames:
    - yes
    - book
    - thanks

- text: no, that's all for today
  frames:
    - no
    - goodbye

- text: any other options
  frames:
    - other_flights

- text: say that again
  frames:
    - repeat

- text: let's start over
  frames:
    - start_over

- text: hold on a second
  frames:
    - wait

- text: what can you do
  frames:
    - help

- text: let me talk to a human
  frames:
    - agent

- text: what is the capital of peru
  frames: []

# Answers and asides

- text: for two with 0 checked bags
  frames:
    - search:
        passengers: 2
        bags: 0
- text: one bag to check in, and the flight class doesn't matter
  frames:
    - search:
        bags: 1
        cabin: any
- text: i don't care about the airline or the class
  frames:
    - search:
        airline: any
        cabin: any
- text: the number of passengers is 3
  frames:
    - search:
        passengers: 3
- text: june 9 for the return and june 2 for departure
  frames:
    - search:
        return_date: 2030-06-09
        depart_date: 2030-06-02
- text: departing june 1 and leaving june 9
  frames:
    - search:
        depart_date: 2030-06-01
        return_date: 2030-06-09
- text: start on the 9th and finish on the 14th
  frames:
    - search:
        depart_date: 2030-01-09
        return_date: 2030-01-14
- text: i'll be in denver, so find flights from there to miami
  frames:
    - search:
        origin.city: Denver
        destination.city: Miami
- text: that's for two people, right?
  frames:
    - question:
        topic: passengers
- text: does it land the next day
  frames:
    - question:
        topic: arrival date
- text: don't book it, look for flights to reno
  frames:
    - no
    - search:
        destination.city: Reno
- text: don't cancel, just move it to friday
  frames:
    - no
    - change:
        depart_date: 2030-01-04
- text: how much to upgrade to business
  frames:
    - question:
        topic: [fare rules, cabin]
- text: i missed my connection in atlanta and need to get to tampa
  frames:
    - change:
        origin.city: Atlanta
        destination.city: Tampa
- text: book the 9:40 pm one
  frames:
    - book:
        depart_time: 21:40
- text: oslo to rome on june 3, rome to athens on june 10, athens back to oslo on june 17
  frames:
    - search:
        next_leg:
          - origin:
              city: Rome
            destination:
              city: Athens
            depart_date: 2030-06-10
          - origin:
              city: Athens
            destination:
              city: Oslo
            depart_date: 2030-06-17
        origin:
          city: Oslo
        destination:
          city: Rome
        depart_date: 2030-06-03
- text: the 9th and the 14th
  expect: [depart_date, return_date]
  frames:
    - search:
        depart_date: 2030-01-09
        return_date: 2030-01-14

- text: go with the second
  frames:
    - book:
        option: 2
- text: three of us plus a baby
  frames:
    - search:
        passengers: 4
        infants: 1
- text: at most 2 connections, under 12 hours total
  frames:
    - search:
        max_stops: 2
        max_duration: PT12H
- text: late afternoon or evening
  frames:
    - search:
        depart_time: 15:00/18:00
        alternative.depart_time: 18:00/00:00
- text: no early mornings
  frames:
    - search:
        excluded.depart_time: 04:00/09:00
- text: are there any later ones
  frames:
    - search:
        shift: later
- text: my confirmation code is k seven p two q x, please cancel
  frames:
    - cancel:
        booking_reference: K7P2QX
- text: push my flight back two days
  frames:
    - change:
        shift: later
        shift_by: P2D
- text: cancel the outbound but keep the return
  frames:
    - cancel:
        direction: outbound
- text: to paris but not beauvais
  frames:
    - search:
        destination:
          city: Paris
        excluded:
          airport: BVA
          city: Paris
- text: tuesday is no good, how about wednesday
  frames:
    - search:
        excluded.depart_date: 2030-01-01
        depart_date: 2030-01-02
- text: i'd pay up to 800 for a nonstop
  frames:
    - search:
        price: /800
        max_stops: 0
- text: i don't need a return, and i won't need a checked bag
  frames:
    - search:
        trip: one way
        bags: 0
- text: any update on my flight
  frames:
    - status
- text: five passengers, two of them children
  frames:
    - search:
        passengers: 5
        children: 2
- text: the 0715 to glasgow
  frames:
    - search:
        depart_time: 07:15
        destination.city: Glasgow
- text: connecting flights are fine
  frames:
    - search:
        max_stops: any
- text: avoid the 737 max
  frames:
    - search:
        excluded.aircraft: 737 max
- text: change my destination to valencia
  frames:
    - change:
        destination.city: Valencia
- text: leave vancouver on the 9th and come home from osaka on the 23rd
  frames:
    - search:
        origin.city: Vancouver
        depart_date: 2030-01-09
        return_from.city: Osaka
        return_date: 2030-01-23

# A request that is turned down

- text: please don't change my seat
  frames:
    - not_change
- text: don't switch lima to quito
  frames:
    - not_change:
        destination.city: Quito
- text: don't book the flight to oslo
  frames:
    - not_book:
        destination.city: Oslo
- text: to riga without a change
  frames:
    - search:
        destination.city: Riga
        max_stops: 0
- text: from cork not shannon to faro
  frames:
    - search:
        origin.city: Cork
        excluded.city: Shannon
        destination.city: Faro

# For each passenger

- text: four of us, a suitcase each, under 250 euros per person
  frames:
    - search:
        passengers: 4
        bags_each: 1
        price_each: <250
- text: we each have two checked bags
  frames:
    - search:
        bags_each: 2
- text: three bags each way
  frames:
    - search:
        bags: 3

# Other ways to go on, and to offer a choice

- text: To Madrid on Friday. After that, Seville on Monday.
  values:
    destination: {city: Madrid}
    depart_date: 2030-01-04
    next_leg: [{destination: {city: Seville}, depart_date: 2030-01-07}]
- text: fly to rome and from there to athens
  values:
    destination: {city: Rome}
    next_leg: [{destination: {city: Athens}}]
- text: to paris on june 3 and back the friday after that
  values:
    destination: {city: Paris}
    depart_date: 2030-06-03
    return_date: 2030-06-07
- text: vienna or prague or budapest
  values:
    destination: {city: Vienna}
    alternative: [{city: Prague}, {city: Budapest}]
- text: from like denver to maybe miami
  frames:
    - search:
        origin.city: Denver
        destination.city: Miami

# Bags, pets and assistance

- text: can i add another suitcase
  frames:
    - change:
        bags: 1
- text: dublin to porto, and i want to add a bag
  frames:
    - search:
        origin.city: Dublin
        destination.city: Porto
        bags: 1
- text: are dogs allowed on board
  frames:
    - question:
        topic: pets
- text: could we take two suitcases
  frames:
    - question:
        topic: bags
- text: to reno, and can i bring my dog
  frames:
    - search:
        destination.city: Reno
        extra: pet
- text: can i take two bags? i'd like klm on friday
  frames:
    - search:
        bags: 2
        airline: KLM
        depart_date: 2030-01-04
- text: i need a wheelchair in the terminal
  frames:
    - search:
        extra: wheelchair

# A word that only opens a turn

- text: Okay, cancel my flight.
  frames:
    - cancel
- text: Okay, perfect!
  frames:
    - yes
