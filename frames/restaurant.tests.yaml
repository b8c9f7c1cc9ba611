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
