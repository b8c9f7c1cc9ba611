# The words that make a typed value a part of a longer expression. docs/reference/values.md has the notation.

classes:
  # "#" stands for a number in digits.
  cardinal:
    - "# zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    - fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    - ninety umpteen
  scale:
    - hundred hundreds thousand thousands million millions billion billions trillion trillions
    - quadrillion quintillion zillion gazillion bajillion dozen dozens score gross grand lakh lakhs
    - crore crores k mil mn bn dozs dzs sextillion
  large: [thousand million millions billion billions trillion trillions mn bn lakh lakhs crore]
  rough: [odd something]
  vague: [few several couple]
  fraction:
    - half halves third thirds quarter quarters fourth fourths fifth fifths sixth sixths sevenths
    - eighth eighths ninths tenth tenths hundredths thousandths ½ ¼ ¾ ⅓ ⅔
  fractions:
    - halves thirds fourths fifths sixths sevenths eighths ninths tenths elevenths twelfths
    - thirteenths fourteenths fifteenths sixteenths seventeenths eighteenths nineteenths twentieths
    - thirtieths fortieths fiftieths sixtieths hundredths thousandths millionths billionths
    - trillionths firsts
  ordinal:
    - "#st #nd #rd #th first second third fourth fifth sixth seventh eighth ninth tenth eleventh"
    - twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
    - thirtieth
  sign: [minus negative double triple twice]
  power: [squared cubed factorial]
  operation: [root power]
  last: [last end]
  subunit:
    - cent cents c p pence penny pennies centime centimes paise centavo centavos kopeck kopecks fen
    - jiao sen rappen ore fils satang kobo groszy piastres shillings
  # As in "NT$".
  dollar_prefix: [nt tt ec bz rd ar cl col fj cdn j]
  # Each may be a scale, or something else.
  letter: [m b t]
  currency: [dollar dollars euro euros pound pounds bucks quid rupees]
  nationality: [canadian australian singaporean mexican]
  clock_unit: [second seconds sec secs minute minutes min mins hour hours hr hrs h]
  calendar_unit:
    - day days week weeks weekend weekends fortnight fortnights month months year years decade
    - decades century centuries
  night: [night nights]
  week: [week weekend]
  weekday:
    - monday tuesday wednesday thursday friday saturday sunday
    - mondays tuesdays wednesdays thursdays fridays saturdays sundays
  month: [january february april june july august september october november december]
  doubtful_month: [march may jan feb mar apr jun jul aug sep sept oct nov dec]
  near_day: [today tomorrow yesterday tonight]
  year: ["####"]
  shift: [next last previous following coming past preceding prior other penultimate final]
  edge: [eve end start beginning middle mid]
  nearness: [nearest closest]
  other_calendar: [fiscal financial academic fy]
  era: [bc bce]
  since: [ago hence later earlier]
  half_of_day: [am pm]
  named_hour: [noon midnight midday]
  zone:
    - utc gmt est edt cst cdt mst mdt pst pdt bst cet cest ist jst aest eastern pacific zulu
    - ast adt wat gst ict npt pht wib

# A parse that skips one of these is in doubt, whatever the domain.
telling: [weekday, month, near_day, named_hour]

number:
  before:
    - <cardinal>|<vague>|<sign>
    - <scale> and?
    - <fraction> of? a|an?
    - <cardinal> point|dot|times|over|plus|x|oh
    - <cardinal> divided|multiplied by
    - <operation> of
    - <cardinal> out of
  after:
    - <cardinal>|<scale>|<power>
    - and? a|an|one? <fraction> $
    - and? <cardinal>? <cardinal>? <fractions>
    - and <cardinal> <fraction>
    - and a <fraction>
    - point|dot|times|over|plus|minus|x|oh <cardinal>
    - divided|multiplied by <cardinal>
    - <rough>|<letter> $
    - to|from? the? <last> $
    - out of <cardinal>
    - to the <ordinal>? <operation>

money:
  before: [<currency> and?, <dollar_prefix>]
  after:
    - and? <cardinal> <cardinal>? <subunit>
    - <subunit>|<large>
    - oh? <cardinal> $
    - <nationality>|<letter> $
    - and a <fraction>

date:
  words: [<weekday>, <month>, <doubtful_month>, <near_day>]
  before:
    - <calendar_unit>|<weekday> from|after|before|following|preceding|since the|this? <shift>?
    # "two nights from friday" is a stay that begins on Friday.
    - <night> after|before the|this? <shift>?
    - <calendar_unit>|<weekday> prior to the?
    - <cardinal>|<vague> <calendar_unit> on|ago
    - a <calendar_unit> on
    - <ordinal>|<shift> <weekday>|<calendar_unit> of|in the|this? <shift>?
    - <ordinal> of the|this? <shift>?
    - <ordinal>|<shift>
    - <edge> of? the|this? <shift>?
    - <month> the?
    - <week> of
    - <shift>|<ordinal> <cardinal>|<vague> <calendar_unit> of|in the|this? <shift>?
    - <nearness> <weekday>? to?
    - <other_calendar> <calendar_unit>?
  after:
    - of|in the|this? <shift>? <month>|<doubtful_month>|<year>|<calendar_unit>
    - after|before the|this? <shift> <calendar_unit>? $
    - after|before|following the|this? <shift>? <weekday>|<near_day>|<month>
    - ",? the? <calendar_unit> after|before <shift>"
    - <shift> <calendar_unit>
    - <calendar_unit> $
    - <cardinal>|<vague> <calendar_unit> <since>
    - ",? the? <ordinal> $"
    - the? <ordinal> of
    - <month>|<year>|<edge> $
    - plus|minus a|<cardinal> <calendar_unit>
    - or|the? <cardinal> $
    - <cardinal> oh? <cardinal>|<scale> <cardinal>? $
    - ", <year> $"
    - <nearness> to
    - <cardinal>? <era>|<other_calendar>
    - since the? <year>

time:
  before:
    - <cardinal>|<fraction>|<clock_unit> past
    - <clock_unit>|<fraction> to|till|til|of|after|before
    - <fraction>
  after:
    - <half_of_day>|<named_hour>
    - in? <zone>
    - and a? <fraction>
    - and <cardinal> <cardinal>? <clock_unit>
    - <cardinal> $

duration:
  before:
    - <cardinal>|<vague>|<scale>
    - <fraction> of? a|an?
    - <clock_unit>|<calendar_unit>|<night> ,? and|plus?
    - <cardinal> and a?
    - <cardinal> or
  after:
    - ",? and|plus? a|an? <cardinal>|<vague>? <cardinal>|<fraction>? <clock_unit>|<calendar_unit>"
    - and a|an? <cardinal>? <fraction>
    - and|or? <cardinal> $
    - less|minus a|an? <cardinal>|<fraction>
