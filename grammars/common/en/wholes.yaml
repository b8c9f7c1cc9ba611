# The words that make a typed value a part of a longer expression. docs/values.md has the notation.

classes:
  # "#" stands for a number in digits.
  cardinal:
    - "# zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    - fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    - ninety umpteen
  scale:
    - hundred hundreds thousand thousands million millions billion billions trillion trillions
    - quadrillion quintillion zillion gazillion bajillion dozen dozens score gross grand lakh lakhs
    - crore crores k mil mn bn
  vague: [few several couple]
  fraction:
    - half halves third thirds quarter quarters fourth fourths fifth fifths sixth sixths sevenths
    - eighth eighths ninths tenth tenths hundredths thousandths ½ ¼ ¾ ⅓ ⅔
  fractions: [halves thirds quarters fourths fifths sixths sevenths eighths ninths tenths]
  ordinal:
    - "#st #nd #rd #th first second third fourth fifth sixth seventh eighth ninth tenth eleventh"
    - twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
    - thirtieth
  sign: [minus negative double triple twice]
  power: [squared cubed]
  subunit: [cent cents c p pence penny pennies centime centimes paise]
  currency: [dollar dollars euro euros pound pounds bucks quid rupees]
  clock_unit: [second seconds sec secs minute minutes min mins hour hours hr hrs h]
  calendar_unit:
    - day days night nights week weeks weekend weekends fortnight fortnights month months year years
    - decade decades century centuries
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
  since: [ago hence later earlier]
  half_of_day: [am pm]
  named_hour: [noon midnight midday]
  zone:
    - utc gmt est edt cst cdt mst mdt pst pdt bst cet cest ist jst aest eastern pacific zulu

# A parse that skips one of these is in doubt, whatever the domain.
telling: [weekday, month, near_day, named_hour]

number:
  before:
    - <cardinal>|<vague>|<sign>
    - <scale> and?
    - <fraction> of? a|an?
    - <cardinal> point|dot|times|over|plus|x
    - <cardinal> out of
  after:
    - <cardinal>|<scale>|<power>
    - and? a|an|one? <fraction> $
    - and <cardinal> <fractions>
    - and a <fraction>
    - point|dot|times|over|plus|minus|x <cardinal>
    - out of <cardinal>
    - to the <ordinal> power

money:
  before: [<currency> and?]
  after: [and? <cardinal> <cardinal>? <subunit>, <subunit>, <cardinal> $]

date:
  words: [<weekday>, <month>, <doubtful_month>, <near_day>]
  before:
    - <calendar_unit>|<weekday> from|after|before|following|preceding|since the|this? <shift>?
    - <calendar_unit>|<weekday> prior to the?
    - <cardinal>|<vague> <calendar_unit> on|ago
    - a <calendar_unit> on
    - <ordinal>|<shift> <weekday>|<calendar_unit> of|in the|this? <shift>?
    - <ordinal> of the|this? <shift>?
    - <ordinal>|<shift>
    - <edge> of? the|this? <shift>?
    - <month> the?
    - <week> of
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

time:
  before:
    - <cardinal>|<fraction>|<clock_unit> past
    - <clock_unit>|<fraction> to|till|til|of|after|before
    - <fraction>
  after:
    - <half_of_day>
    - in? <zone>
    - and a? <fraction>
    - and <cardinal> <cardinal>? <clock_unit>
    - <cardinal> $

duration:
  before:
    - <cardinal>|<vague>|<scale>
    - <fraction> of? a|an?
    - <clock_unit>|<calendar_unit> ,? and|plus?
    - <cardinal> and a?
  after:
    - ",? and|plus? a|an? <cardinal>|<vague>? <cardinal>|<fraction>? <clock_unit>|<calendar_unit>"
    - and a|an? <cardinal>? <fraction>
    - and? <cardinal> $
