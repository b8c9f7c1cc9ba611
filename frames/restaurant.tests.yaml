# Sentences written for this domain, each with its parse. Run them with: slotnet test restaurant

- text: Hi, I'd like a moderately-priced sushi place downtown.
  frames:
    - hello
    - inform:
        pricerange: moderate
        food: japanese
        area: centre

- text: somewhere inexpensive on the western side for bbq
  frames:
    - inform:
        pricerange: cheap
        area: west
        food: barbeque

- text: north african cooking in the south
  frames:
    - inform:
        food: north african
        area: south

- text: middle eastern in the east
  frames:
    - inform:
        food: middle eastern
        area: east

- text: thai no chinese
  frames:
    - inform:
        food: chinese

- text: a place called ask
  frames:
    - inform:
        name: ask

- text: can i ask the venue's number
  frames:
    - request:
        phone:

- text: where is the golden wok
  frames:
    - request:
        addr:
    - inform:
        name: golden wok

- text: whatever is fine
  frames:
    - inform:
        this: dontcare

- text: nepali any area any price
  frames:
    - inform:
        food: nepalese
        area: dontcare
        pricerange: dontcare

- text: the cuisine doesn't really matter
  frames:
    - inform:
        food: dontcare

- text: i dont mind about the price whats the postcode
  frames:
    - inform:
        pricerange: dontcare
    - request:
        postcode:

- text: I don't know. Maybe Greek.
  frames:
    - inform:
        this: dontcare
        food: greek

- text: anything but thai
  frames:
    - deny:
        food: thai

- text: anything except chinese
  frames:
    - deny:
        food: chinese

- text: i don't want italian food
  frames:
    - deny:
        food: italian

- text: i don't care for sushi
  frames:
    - deny:
        food: japanese

- text: not in the north
  frames:
    - deny:
        area: north

- text: nothing expensive
  frames:
    - deny:
        pricerange: expensive

- text: no expensive places
  frames:
    - deny:
        pricerange: expensive

- text: that's too pricey
  frames:
    - deny:
        pricerange: expensive

- text: tapas is not for me
  frames:
    - deny:
        food: spanish

- text: not thai, korean or greek
  frames:
    - deny:
        food: [thai, korean, greek]

- text: not asian oriental but cheap
  frames:
    - deny:
        food: asian oriental
    - inform:
        pricerange: cheap

- text: korean instead of thai
  frames:
    - inform:
        food: korean
    - deny:
        food: thai

- text: any area but the north
  frames:
    - inform:
        area: dontcare
    - deny:
        area: north

- text: why not greek
  frames:
    - inform:
        food: greek

- text: is that a cheap place in the west
  frames:
    - confirm:
        pricerange: cheap
        area: west

- text: Is it posh? I want something affordable.
  frames:
    - confirm:
        pricerange: expensive
    - inform:
        pricerange: cheap

- text: Their address, telephone and zip code, please.
  frames:
    - request:
        addr:
        phone:
        postcode:

- text: how expensive is it
  frames:
    - request:
        pricerange:

- text: which neighbourhood and what sort of cuisine
  frames:
    - request:
        area:
        food:

- text: what's their signature dish
  frames:
    - request:
        signature:

- text: what was it called
  frames:
    - request:
        name:

- text: what about its postcode
  frames:
    - request:
        postcode:

- text: what about peruvian
  frames:
    - reqalts
    - inform:
        food: peruvian

- text: show me a different place
  frames:
    - reqalts

- text: tell me more
  frames:
    - reqmore

- text: Yep, that's right.
  frames:
    - affirm

- text: nope, persian
  frames:
    - negate
    - inform:
        food: persian

- text: Got it.
  frames:
    - ack

- text: good evening
  frames:
    - hello

- text: Cheers, bye!
  frames:
    - thankyou
    - bye

- text: Could you say that again?
  frames:
    - repeat

- text: let's begin again
  frames:
    - restart

- text: lovely weather today
  frames: []

- text: Turkish or Lebanese, either is fine.
  frames:
    - inform:
        food: [turkish, lebanese]

- text: Thai, Korean or Japanese.
  frames:
    - inform:
        food: [thai, korean, japanese]

- text: East side or west side, either's fine.
  frames:
    - inform:
        area: [east, west]

- text: Cheap to moderate.
  frames:
    - inform:
        pricerange: [cheap, moderate]

- text: It doesn't have to be cheap.
  frames:
    - inform:
        pricerange: dontcare

- text: It needn't be in the centre.
  frames:
    - inform:
        area: dontcare

- text: I don't care if it's expensive.
  frames:
    - inform:
        pricerange: dontcare

- text: Cheap or not, I don't care.
  frames:
    - inform:
        pricerange: dontcare

- text: I don't mind Indian.
  frames:
    - inform:
        food: indian

- text: Never mind the price.
  frames:
    - inform:
        pricerange: dontcare

- text: I'm not a big fan of Indian.
  frames:
    - deny:
        food: indian

- text: I can't eat seafood, so Italian maybe.
  frames:
    - deny:
        food: seafood
    - inform:
        food: italian

- text: I don't want to spend much, Indian is fine.
  frames:
    - inform:
        pricerange: cheap
        food: indian

- text: Nothing fancy, just cheap Chinese.
  frames:
    - deny:
        pricerange: expensive
    - inform:
        pricerange: cheap
        food: chinese

- text: Not too far from the centre.
  frames:
    - inform:
        area: centre

- text: No seafood, please.
  frames:
    - deny:
        food: seafood

- text: No, Indian.
  frames:
    - negate
    - inform:
        food: indian

- text: Something cheap, no Indian.
  frames:
    - inform:
        pricerange: cheap
    - deny:
        food: indian

- text: No Thai or Chinese.
  frames:
    - deny:
        food: [thai, chinese]

- text: Forget Thai, how about Korean?
  frames:
    - deny:
        food: thai
    - reqalts
    - inform:
        food: korean

- text: I prefer Thai to Chinese.
  frames:
    - inform:
        food: thai
    - deny:
        food: chinese

- text: Chinese won't work.
  frames:
    - deny:
        food: chinese

- text: Sushi? No thanks.
  frames:
    - deny:
        food: japanese

- text: I didn't say Chinese, I said Japanese.
  frames:
    - deny:
        food: chinese
    - inform:
        food: japanese

- text: That's a bit pricey.
  frames:
    - deny:
        pricerange: expensive

- text: I can't wait to try Ethiopian.
  frames:
    - inform:
        food: ethiopian

- text: I'm craving pizza.
  frames:
    - inform:
        food: italian

- text: Isn't that expensive?
  frames:
    - confirm:
        pricerange: expensive

- text: That's in the centre, right?
  frames:
    - confirm:
        area: centre

- text: Do they have vegan options?
  frames:
    - confirm:
        food: vegan

- text: I don't need the address, just the phone number.
  frames:
    - not_request:
        addr:
    - request:
        phone:

- text: I didn't get the phone number.
  frames:
    - request:
        phone:

- text: Thai, actually, never mind.
  frames:
    - not_inform:
        food: thai

- text: Sorry, what?
  frames:
    - repeat

- text: Is that one down in the south?
  frames:
    - confirm:
        area: south

- text: Did you say it was cheap?
  frames:
    - confirm:
        pricerange: cheap

- text: It isn't in the east, is it?
  frames:
    - confirm:
        area: east

- text: So it's in the north and cheap?
  frames:
    - confirm:
        area: north
    - confirm:
        pricerange: cheap

- text: Is Cote French?
  frames:
    - inform:
        name: cote
    - confirm:
        food: french

- text: How expensive is the Italian one?
  frames:
    - request:
        pricerange:
    - inform:
        food: italian

- text: I don't mind the area or the price.
  frames:
    - inform:
        area: dontcare
        pricerange: dontcare

- text: Area and price don't matter.
  frames:
    - inform:
        area: dontcare
        pricerange: dontcare

- text: No particular cuisine.
  frames:
    - inform:
        food: dontcare

- text: Persian, and I don't care what it costs.
  frames:
    - inform:
        food: persian
        pricerange: dontcare

- text: Is there anywhere that does Thai?
  frames:
    - inform:
        food: thai

- text: I've already got their number, so just the postcode.
  frames:
    - request:
        postcode:

- text: How do I ring the Golden Wok?
  frames:
    - request:
        phone:
    - inform:
        name: golden wok

- text: The address and number of a Thai place.
  frames:
    - request:
        addr:
        phone:
    - inform:
        food: thai

- text: Same kind of food, but in the south.
  frames:
    - inform:
        area: south

- text: Budget Thai in the heart of the city.
  frames:
    - inform:
        pricerange: cheap
        food: thai
        area: centre

- text: Thai, and the price should be low.
  frames:
    - inform:
        food: thai
        pricerange: cheap

- text: Thai if you have it, and failing that Greek.
  frames:
    - inform:
        food: [thai, greek]

- text: I've gone off Thai.
  frames:
    - deny:
        food: thai

- text: Japanese, no, hang on, Korean.
  frames:
    - inform:
        food: korean

- text: Forget everything, let's look for Greek.
  frames:
    - restart
    - inform:
        food: greek

- text: Right, I'm off, ta ra.
  frames:
    - bye

- text: Thanks, bye, oh wait, what was their number?
  frames:
    - thankyou
    - request:
        phone:

- text: I fancy Thai tonight.
  frames:
    - inform:
        food: thai

- text: is there a thai place that's in the north?
  frames:
    - inform:
        food: thai
        area: north

- text: the postcode sorry the phone number
  frames:
    - request:
        phone:

- text: cheap to moderate, whichever is fine
  frames:
    - inform:
        pricerange: [cheap, moderate]

- text: somewhere that does pizza
  frames:
    - inform:
        food: italian

- text: something between cheap and expensive
  frames:
    - inform:
        pricerange: moderate

- text: change the area to the north
  frames:
    - inform:
        area: north

- text: is that the only thai one
  frames:
    - reqalts
    - inform:
        food: thai

- text: I have the address, what's the phone?
  frames:
    - request:
        phone:

- text: some, what's it called, lebanese food
  frames:
    - inform:
        food: lebanese

- text: does anywhere do thai if there is any
  frames:
    - inform:
        food: thai

- text: am i right that it's thai
  frames:
    - confirm:
        food: thai
