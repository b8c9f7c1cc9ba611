# Finding a restaurant, with the dialogue acts, slots and values of the DSTC2 corpus: Henderson,
# Thomson and Williams 2014, "The Second Dialog State Tracking Challenge".

grammar:
  - ../grammars/restaurant/preferences.lark
  - ../grammars/restaurant/requests.lark
  - ../grammars/restaurant/alternatives.lark
  - ../grammars/restaurant/courtesies.lark

lists:
  _CUISINE: ../grammars/restaurant/lists/cuisines.txt
  _RESTAURANT: ../grammars/restaurant/lists/restaurants.txt
  _WORD_LIKE_RESTAURANT: [ask, venue]

names:
  any_food: food
  any_area: area
  any_price: pricerange
  anything: this
  refused_food: food
  refused_area: area
  refused_price: pricerange
  refused_name: name
  queried_food: food
  queried_area: area
  queried_price: pricerange
  queried_name: name
  asked_food: food
  asked_area: area
  asked_price: pricerange
  asked_name: name

values:
  _world: world
  _pizza: italian
  _north: north
  _south: south
  _east: east
  _west: west
  _centre: centre
  _cheap: cheap
  _moderate: moderate
  _expensive: expensive
  any_food: dontcare
  any_area: dontcare
  any_price: dontcare
  anything: dontcare

# A slot that is asked for has no value.
compose:
  addr: None
  phone: None
  postcode: None
  signature: None
  asked_food: None
  asked_area: None
  asked_price: None
  asked_name: None

default: inform

# Diners say these, though no rule needs them.
related_words:
  - resturant restaraunt costs serves served sells menu eating drinks venues welcome ring cook
  - dinner lunch supper meal eats hungry starving spot spots joint tasty delicious authentic cozy cosy

# These are harmless beside a value, and tell nothing of the topic.
common_words:
  - recommend recommendation recommendations suggest suggestion suggestions thinking grab love
  - decent close closer roughly proper full handy cheerful exact local popular favourite favorite
  - bite try tried trying craving dying murder keen staying visiting heading meeting celebrating treat
  - checking mentioned heard told thought suggested recommended sounds sound seen gone went driving
  - friend friends mate mates wife husband partner girlfriend boyfriend mum mom dad parents laws family
  - son daughter sister brother client clients colleague colleagues boss student students visitors
  - flatmates housemates neighbours guests aunt uncle cousin gran grandma fiance fiancee
  - moved live living working arrived finished promoted begging asking
  - wanting fancying feeling hankering loves likes
  - choosing picking deciding talking remind misheard misunderstood forgot missed missing noted wrote
  - home holiday trip homesick tired lazy happy glad excited curious
  - birthday anniversary occasion special payday paid paying car satnav pen bit lot loads stuff
  - hunting entertaining says read sorted poss wise asked send dishes
  - assume presume

# Each asks for or limits what no slot holds, so a parse that skips one is in doubt.
wholes:
  classes:
    nearness: [nearby nearest closest closer walking distance far beyond]
    service: [book table open takeaway away delivery deliver parking outdoor wheelchair wifi menu]
    question: [where where's when when's why how time whether]
    comparison: [than more less least most better first]
    dislike: [bad problem sick]
    past_visit: [been went tried enough]
    free_choice: [whatever]
    price: [expensive pricey pricy costly posh upmarket upscale swanky classy budget splash]
    quarter: [northern southern eastern western]
    # Alone, these parts of names and cuisines are wishes of their own.
    dish: [burger chips coffee fast hotpot meze noodle pasta rice spice tandoori tea wine]
    setting: [bar boat brasserie cafe garden grill hotel pub river riverside]
    outskirts: [cherry hinton fen ditton grafton southeast]
  telling:
    [nearness, service, question, comparison, dislike, past_visit, free_choice, price, quarter,
     dish, setting, outskirts]

# The search is for no particular day.
fillers: [tonight, today]

negators:
  [steer clear of, allergic to, done with, bored of, bored with, gone off, pass on, anything bar,
   anywhere bar]
negations: [skip, refuse]
editing: [change it to, change that to, switch to]

# "i don't need the address, just the phone number"
separators: just

# In a dialogue, "i don't mind" answers whatever was asked.
any_slot: anything

# Fitted to the telephone recogniser of DSTC2, which often hears "hi" or "not" in noise. The
# confusions come from `slotnet suggest --confusions`; learn them again after changing the rest.
nbest:
  scale: 0.5
  skip_cost: 0
  beam: 0.12
  most: 10
  enough: 3
  threshold: 0.35
  allow_empty: yes
  confusions: ../grammars/restaurant/confusions.csv
  priors:
    {inform: 1.25, inform.name: 0.02, deny: 0.1, confirm: 2, request: 0.6, request.addr: 5, reqalts: 6,
     affirm: 0.5, negate: 0.4, ack: 0.2, hello: 0.05, thankyou: 0.7, not_inform: 0.1, not_request: 0.1}

frames:
  inform:
    evoked_by: <informs>
    slots: [food, area, pricerange, name, any_food, any_area, any_price, anything, _alternatives]
    required: [food, area, pricerange]
  deny:
    evoked_by: <denies>
    slots: [refused_food, refused_area, refused_price, refused_name]
    repeatable: all
  confirm:
    evoked_by: <confirms>
    slots: [queried_food, queried_area, queried_price, queried_name]
    repeatable: all
  request:
    evoked_by: <requests>
    slots: [addr, phone, postcode, signature, asked_food, asked_area, asked_price, asked_name,
            _corrected_detail]
  reqalts: {evoked_by: <asks_alternative>}
  reqmore: {evoked_by: <asks_more>}
  affirm: {evoked_by: <affirms>}
  negate: {evoked_by: <negates>}
  ack: {evoked_by: <acknowledges>}
  hello: {evoked_by: <greets>}
  bye: {evoked_by: <takes_leave>}
  thankyou: {evoked_by: <thanks>}
  repeat: {evoked_by: <asks_repeat>}
  restart: {evoked_by: <asks_restart>}
