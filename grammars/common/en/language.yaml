# What every English domain knows about speech. A frames file adds to it under the same keys.

# Skipped inside a phrase, unless a rule asks for them.
fillers: [er, ah, eh, mm, you know]

# Fillers that are never words, so that even a wildcard leaves them out.
hesitations: [uh, uhh, uhm, um, umm, erm, hm, hmm]

# After one of these, a value replaces the one before it, even in a repeatable slot.
editing:
  [no, nope, i mean, i meant, i said, sorry, i'm sorry, excuse me, actually, rather, or rather,
   wait, oops, correction, make that, make it, scratch that, never mind, nevermind,
   forget that, hang on, hold on, scrap that, strike that]

# A parse that skips one of these is in doubt.
negations:
  [not, no, never, none, nobody, nothing, nowhere, mustn't, needn't, ain't, hadn't, hardly,
   neither, nor, without, except, unless, cannot, don't, doesn't, didn't, isn't, aren't,
   wasn't, weren't, can't, couldn't, won't, wouldn't, shouldn't, haven't, hasn't]

# Each rules out the value or the request that it reaches through scope words.
negators:
  [not, no, never, neither, without, except, excluding, avoid, avoiding, hate, dislike, don't, doesn't,
   won't, can't, cannot, isn't, aren't, shouldn't, mustn't, instead of, rather than, other than,
   apart from, aside from, anything but, anywhere but, anyone but, anytime but, everything but,
   anybody but, everybody but, everyone but, everywhere but, any but,
   all but, no more, no need, no longer, forget, leave out, leave off, skip, nothing, nowhere, none of,
   didn't, wouldn't, hates, besides, refuse to, stay away from, sick of, tired of, fed up with,
   stay out of, stay off, keep away from, keep me away from, keep me off, keep me out of]
scope_words:
  - a an the any some my our this that these those me us it to for on in at with by from of about
  - want wanna wish like need have be go going do put use take get give add really ever again even
  - please bother more too very feel stand afford fan keen into interested mood say ask
# After a value that is ruled out, one of these rules out the next too.
scope_joiners: [or, nor]

# Each takes back the request before it.
retractions:
  [never mind, nevermind, forget it, forget that, forget about it, forget about that, scratch that,
   cancel that, ignore that, disregard that, don't bother, leave it, skip it, i changed my mind,
   i've changed my mind, on second thought don't, actually don't, wait don't, no don't]

# These only sound like a negation.
idioms:
  [why not, why don't, if not, or not, not only, not sure, don't forget, don't mind, don't care,
   don't know, doesn't matter, wouldn't mind, can't wait, no problem, no worries, no rush, no hurry,
   no preference, no matter, no idea, not a problem, not fussy, not picky, if you don't mind,
   don't you, isn't there, aren't there, there nothing, there no, can't i, can't you, can't we, not just,
   nothing but, not bad, can't find, cannot find, can't decide, didn't get, didn't catch, didn't hear,
   don't suppose, don't happen to, wouldn't happen to, can't remember, don't remember]

# Each makes a bound of the typed value beside it, so a parse that skips one there is in doubt.
qualifiers:
  [before, after, until, till, til, since, over, under, above, below, beyond, within, than, least,
   most, max, maximum, min, minimum, tops, more, less, fewer, earlier, later, onwards, ago, every]

# The words that make a typed value a part of a longer expression.
wholes: wholes.yaml

# An unknown word after one of these names something of the speaker's, not a value: "for my sister".
possessives: [my, our, his, her, their, your]

# Words that change a number, besides those under same_words. A Good parse skips none of them either.
number_words: [hundred, thousand, million, billion, dozen, half, quarter, double, triple, point, minus]

# May stand before a bare correction: "june fifth no the sixth".
articles: [the, a, an]

# Between two evoking phrases, one of these starts a new frame.
separators: [and, also, then, plus, as well as]

# Cut from an unknown word to find a known one.
endings: ["'s"]

# Each is read as the others too.
same_words:
  - ["&", and]
  - ["%", percent]
  - ["+", plus]
  - ["@", at]
  - ["#", number]
  - [0, zero]
  - [1, one]
  - [2, two]
  - [3, three]
  - [4, four]
  - [5, five]
  - [6, six]
  - [7, seven]
  - [8, eight]
  - [9, nine]
  - [10, ten]
  - [11, eleven]
  - [12, twelve]
  - [13, thirteen]
  - [14, fourteen]
  - [15, fifteen]
  - [16, sixteen]
  - [17, seventeen]
  - [18, eighteen]
  - [19, nineteen]
  - [20, twenty]
  - [30, thirty]
  - [40, forty]
  - [50, fifty]
  - [60, sixty]
  - [70, seventy]
  - [80, eighty]
  - [90, ninety]
  - [1st, first]
  - [2nd, second]
  - [3rd, third]
  - [4th, fourth]
  - [5th, fifth]
  - [6th, sixth]
  - [7th, seventh]
  - [8th, eighth]
  - [9th, ninth]
  - [10th, tenth]
  - [11th, eleventh]
  - [12th, twelfth]
  - [13th, thirteenth]
  - [14th, fourteenth]
  - [15th, fifteenth]
  - [16th, sixteenth]
  - [17th, seventeenth]
  - [18th, eighteenth]
  - [19th, nineteenth]
  - [20th, twentieth]
  - [30th, thirtieth]
  - [40th, fortieth]
  - [50th, fiftieth]
  - [60th, sixtieth]
  - [70th, seventieth]
  - [80th, eightieth]
  - [90th, ninetieth]

# How a longer numeral in a phrase or a list is said. Its parts are taken apart in turn.
numerals:
  '([2-9])([1-9](?:st|nd|rd|th)?)': ['\g<1>0 \2']
  '100': [a hundred]
  '([1-9]\d?)00': ['\1 hundred']
  '([1-9])0([1-9])': ['\1 hundred \2', '\1 hundred and \2']
  '([1-9])([1-9]\d)': ['\1 hundred \2', '\1 hundred and \2']
  '([1-9]\d?)0([1-9])': ['\1 oh \2']
  '([1-9]\d?)([1-9]\d)': ['\1 \2']
  '(\d)(\d)(\d)': ['\1 \2 \3']
  '([1-9])000': ['\1 thousand']
  '([1-9])0+([1-9]\d?)(?<=\d{4})': ['\1 thousand \2', '\1 thousand and \2']

# Finds cut-off words that nothing marks. It was trained on the ICSI meetings (Shriberg and others
# 2004), and holds counts and weights only.
fragments: fragments.model

# Said in any domain, so they tell little for one and nothing against it. Fillers, editing phrases,
# separators, numbers and single letters count among them without being listed.
common_words:
  - a an the this that these those some any all each every both either neither no none other others
  - another such same own more most much many few less least several enough only just even else
  - i me my mine myself we us our ours you your yours yourself he him his she her hers it its itself
  - they them their theirs there here one ones someone somebody anyone anybody everyone
  - something anything everything nothing somewhere anywhere
  - i'm i'd i'll i've we're we'd we'll we've you're you'd you'll you've he's she's it's it'll that's
  - that'll they're there's here's let's what's what're where's when's who's how's
  - what which who whom whose where when why how whether whatever whichever
  - am is are was were be been being do does did done doing have has had having
  - can could will would shall should may might must ought cannot
  - not don't doesn't didn't isn't aren't wasn't weren't can't couldn't won't wouldn't shouldn't
  - haven't hasn't never
  - and or but nor so if because since as than though although unless while until till
  - about above across after against along among around at before behind below beside besides
  - between beyond by during except for from in inside into like near next of off on onto out outside
  - over past per through throughout to toward towards under up down upon via with within without
  - again also already always away back ever first last later maybe now once perhaps possibly
  - probably quite rather really right soon still then too very well yet instead anyway
  - yes yeah yep ok okay alright sure fine good great oh hi hello hey please thanks thank bye goodbye
  - want wants wanted wanna need needs needed wish prefer hope hoping try trying wonder wondering
  - get gets getting got give gives giving go goes going gonna come comes coming take takes taking
  - make makes making let put use uses used using keep
  - show shows showing list lists listing listings listed display find finding look looking see search
  - tell say said ask know think guess mean means meaning explain describe define help check
  - information info details detail kind kinds type types sort sorts name names named called
  - number numbers thing things way ways option options question
  - able available possible interested different particular specific certain various following
  - works suit suits lovely wonderful
  - time times date day days week weeks weekend month months year years hour hours minute minutes
  - today tomorrow tonight yesterday morning afternoon evening night noon midnight pm o'clock
  - monday tuesday wednesday thursday friday saturday sunday january february march april june july
  - august september october november december sometime sometimes early earlier earliest latest
  - people person new long far best better bad nice cool awesome excellent perfect pretty actually
  - add afford aside bother catch decide fan fed feel hates hear hurry idea keen mood problem refuse rush
  - sick skip tired worries necessarily nowhere
  - ideally preferably honestly basically fairly totally absolutely definitely literally seriously
  - obviously hopefully especially simply brilliant fantastic fab helpful reckon hiya howdy
  - pls plz thx tbh btw lol ur gotta kinda sorta gimme lemme ish supposed ideal nicely guys
  - that'd it'd there'd they'd they've they'll he'd she'd who'd what'd how'd where'd
  - sir madam dear kindly believe suppose seem seems mind care matter rest choice choices
  - include includes including provide provides provided offer offers regarding concerning
