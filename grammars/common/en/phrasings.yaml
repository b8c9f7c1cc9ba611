# How values are said in English. A domain's phrasings add to these, and may replace any.

and: " and "

phrases:
  $time: "{hour12}:{minute}[ {half:$half}]"
  $duration: "[{days:$days} ][{hours:$hours} ][{minutes:$minutes} ][{seconds:$seconds}]"
  $date: "{month:$month} {day:$number}, {year:$number}"
  $moment: "{date:$date} at {time:$time}"
  $range: "{start} to {end}"
  $money: "{amount}[ {currency:$plain}[{unless amount=1}s]]"
  $lost: '\[not translated: {$value:$verbatim}\]'
  $doubt: '\[unsure of: {$value:$verbatim}\]'

  $years: "{$value} year<$plural>"
  $months: "{$value} month<$plural>"
  $weeks: "{$value} week<$plural>"
  $days: "{$value} day<$plural>"
  $hours: "{$value} hour<$plural>"
  $minutes: "{$value} minute<$plural>"
  $seconds: "{$value} second<$plural>"
  $plural: "[{unless $value=1}s]"
  $ordinal: "{$value}[{$value=1,21,31}st|{$value=2,22}nd|{$value=3,23}rd|th]"

words:
  $half: {1: am, 2: pm}
  $month:
    {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August,
     9: September, 10: October, 11: November, 12: December}

# When this language is translated, the translation says so if one of these words was not read,
# or a word with a digit. The negations are in language.yaml.
vital:
  [zero, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
   fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy,
   eighty, ninety, hundred, thousand, million, half, quarter, dozen, couple, twice, double,
   first, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
   fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, thirtieth,
   second, seconds, minute, minutes, hour, hours, day, days, week, weeks, month, months, year, years,
   pm, noon, midday, midnight, morning, mornings, afternoon, afternoons, evening, evenings, night,
   nights, today, tonight, tomorrow, yesterday, weekend, weekends, weekday, weekdays, daily, weekly,
   monthly, hourly, every, everyday, next, last, after,
   monday, tuesday, wednesday, thursday, friday, saturday, sunday,
   mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays,
   january, february, march, april, june, july, august, september, october, november, december]
