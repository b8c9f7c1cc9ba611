# Sentences written for these tests, each with its parse.
Hi, I'd like a moderately-priced sushi place downtown.:
  hello() inform(pricerange=moderate, food=japanese, area=centre)
somewhere inexpensive on the western side for bbq: inform(pricerange=cheap, area=west, food=barbeque)
north african cooking in the south: inform(food=north african, area=south)
middle eastern in the east: inform(food=middle eastern, area=east)
thai no chinese: inform(food=chinese)
a place called ask: inform(name=ask)
can i ask the venue's number: request(phone=)
where is the golden wok: request(addr=) inform(name=golden wok)

# Indifference
whatever is fine: inform(this=dontcare)
nepali any area any price: inform(food=nepalese, area=dontcare, pricerange=dontcare)
the cuisine doesn't really matter: inform(food=dontcare)
i dont mind about the price whats the postcode: inform(pricerange=dontcare) request(postcode=)
I don't know. Maybe Greek.: inform(this=dontcare, food=greek)

# Negation
anything but thai: deny(food=thai)
anything except chinese: deny(food=chinese)
i don't want italian food: deny(food=italian)
i don't care for sushi: deny(food=japanese)
not in the north: deny(area=north)
nothing expensive: deny(pricerange=expensive)
no expensive places: deny(pricerange=expensive)
that's too pricey: deny(pricerange=expensive)
tapas is not for me: deny(food=spanish)
not thai, korean or greek: deny(food=thai, food=korean, food=greek)
not asian oriental but cheap: deny(food=asian oriental) inform(pricerange=cheap)
korean instead of thai: inform(food=korean) deny(food=thai)
any area but the north: inform(area=dontcare) deny(area=north)
why not greek: inform(food=greek)

# Questions
is that a cheap place in the west: confirm(pricerange=cheap, area=west)
Is it posh? I want something affordable.: confirm(pricerange=expensive) inform(pricerange=cheap)
Their address, telephone and zip code, please.: request(addr=, phone=, postcode=)
how expensive is it: request(pricerange=)
which neighbourhood and what sort of cuisine: request(area=, food=)
what's their signature dish: request(signature=)
what was it called: request(name=)
what about its postcode: request(postcode=)
what about peruvian: reqalts() inform(food=peruvian)
show me a different place: reqalts()
tell me more: reqmore()

# The conversation
Yep, that's right.: affirm()
nope, persian: negate() inform(food=persian)
Got it.: ack()
good evening: hello()
Cheers, bye!: thankyou() bye()
Could you say that again?: repeat()
let's begin again: restart()
lovely weather today: ""
