compose:
  _SERVICE:
    "'meal'": [meal, meals, food, snacks]
    "'wifi'": [wifi, wi fi, internet]
  _DETAIL:
    "'price'": [how much, cost, costs, the total]
    "'duration'": [how long]
    "'bags'": [bag, bags, baggage, luggage, carry on]
    "'passengers'": [how many passengers, how many people]
    "'gate'": gate
    "'terminal'": terminal
    "'airline'": [which airline, what airline]
    "'cabin'": [what class, which class, the class]
  _departure_airport: "'departure airport'"
  _arrival_airport: "'arrival airport'"
  _departure_time: "'departure time'"
  _arrival_time: "'arrival time'"
  _arrival_day: "'arrival date'"
  _cabin_topic: "'cabin'"
  _stops_topic: "'stops'"
  _party_topic: "'passengers'"
  _red_eye_topic: "'red eye'"
  _pet_topic: "'pets'"
  _bags_topic: "'bags'"
  _trip_topic: "'trip'"
  _rules_topic: "'fare rules'"
  _refund_topic: "'refund'"
