# How the frames of the scheduling domain are said in English. docs/guides/translation.md has the notation.

frames:
  set: ["{if item.type=meeting,meetings,appointment,call,interview}<opening> schedule {first item}
      <rest>", <command>]
  start: <command>
  turn_on: <command>
  turn_off: <command>
  stop: <command>
  end: <command>
  silence: <command>
  dismiss: <command>
  delete: <command>
  cancel: <command>
  pause: <command>
  resume: <command>
  restart: "[{adverb=again}]<command>"
  snooze: <command>
  repeat: <command>
  skip: <command>
  show: ["{if manner=want,would like,need,can i,let us,how}<opening> see {first item} <rest>",
      <command>]
  check: <command>
  reset: <command>
  change: ["{if direction}<opening> move [{first item}|it] [{amount}] <rest>", <command>]
  postpone: <command>
  advance: <command>
  rename: <command>
  add_time:
    - "<opening> add {first amount} [to {first item}] <rest>"
    - "<opening> extend [{first item}|it] {if new_total}<rest>"
    - "<opening> add time [to {first item}] <rest>"
  take_time:
    - "<opening> subtract {first amount} [from {first item}] <rest>"
    - "<opening> shorten [{first item}|it] <rest>"
  wake:
    - "{if manner=want,would like,need}<opening> wake up <rest>"
    - "<opening> wake me up <rest>"
  let_sleep:
    - "{if manner=want,would like,need,can i}<opening> sleep <rest>"
    - "<opening> let me sleep <rest>"
  alert: "<opening> let me know [{adverb=when it ends}when [{first item}|it] ends|{remaining}
      [on {first item}]] <rest>"
  remind: "<opening> remind me <rest>"
  time: "<opening> [time {topic:thing_phrase}|time {first duration:length}|start timing] <rest>"
  want:
    - "{manner=can i}can I have {first item} <rest>"
    - "{manner=would like}I would [{negated=true}not] like {first item} <rest>"
    - "I [{negated=true}don't] [{manner=need,need you}need|{manner=want,want you}want|want]
       [{first item}] <rest>"
  mention: "[{first item:bare_item} [{state}]|{first duration:more_length}|{first day:day_alone}] <rest>"

  ask_time_left:
    - "<how_much_is> left until {ready:thing_phrase}
       [{if ready.thing=cookies,eggs,potatoes,brownies,muffins,noodles,beans,vegetables,ribs}are|is] ready <question>"
    - "<how_much_is> left {until_end=true}until [{first item} <about_it>
       <goes_off>|it ends <about_it>]<question_end>"
    - "<how_much_is> left [{if item.type=timer,timers,stopwatch,countdown,clock}on {first
       item}|until {first item}] <question>"
  ask_elapsed:
    - "{if state}how long has [{first item}|it] <about_it> been {state}<question_end>"
    - "[how many {unit} have|how much time has] passed [on {first item}] <question>"
  ask_length: "how long [{if item.type=meeting,appointment,call,interview}is {first item}
      <about_it>|{if item}<is_item> <about_it> set for|will it take <about_it>]<question_end>"
  ask_time: "what time <is_item> <about_it> [{unless
      item.type=meeting,appointment,call,interview}set for]<question_end>"
  ask_day: "what day <is_item> <about_it> [{unless item.type=meeting,appointment,call,interview}set
      for]<question_end>"
  ask_when: "when <is_item> <question>"
  ask_end: "when will [{first item}|it] <about_it>
      [{if item.type=alarm,alarms}go off|end]<question_end>"
  ask_start: "when did [{first item}|it] <about_it> start<question_end>"
  ask_purpose: "what <is_item> <about_it> for<question_end>"
  ask_status: "what is the status of [{first item}|it] <question>"
  ask_place: "where <is_item> <question>"
  ask_who: "who is coming [to {first item}] <question>"
  ask_which:
    - "{if item.determiner}what <is_item> [that <is> {state}] <question>"
    - "which {first item:bare_item} [{unless state=set}<is> {state}|do I have [{state}]] <question>"
  ask_count: "how many {first item:bare_item} [{unless state=set}are {state}|do I have [{state}]]
      <question>"
  ask_any:
    - "{if item.determiner=the,my}{unless state}<is_item> [{negated=true}not] set <question>"
    - "[{negated=true}don't|do] I have {first item:some_item} [{state}] <question>"
  ask_state:
    - "{unless item}{state=finished}is the time up<question_end>"
    - "{state=finished}[{if item.type=alarm}has {first item} <about_it> [{negated=true}not]
       gone off|has [{first item}|it] <about_it> [{negated=true}not] finished]<question_end>"
    - "<is_item> [{still=true}still] [{negated=true}not] {state} <question>"
  ask_why: "why [{negated=true}didn't|did] [{first item}|it] go off <question>"

  suggest:
    - "{negated=true}let's not [{plan}|meet] <rest>"
    - "shall we {plan} <question>"
    - "how about [{first day:day_alone}|{first time:$time}] <question>"
  wish:
    - "{must=true}we [{negated=true}don't] need to {plan} <rest>"
    - "I [{negated=true}don't want|would like] to {plan} <rest>"
  prefer: "I would prefer [{negated=true}not] [to {plan}|{first day:day_alone}|{first time:$time}]
     <rest>"
  accept:
    - "<subject_time> works for me<end>"
    - "that works for me <rest>"
  reject:
    - "[<subject_time>|that] is too {too:$plain}<end>"
    - "<subject_time> doesn't work for me<end>"
    - "that doesn't work for me <rest>"
  free:
    - "{if plan}[{subject}[{who=third}]|{who}] [{negated=true}can't|can] {plan} <rest>"
    - "<who_is> [{negated=true}not] free <rest>"
  busy:
    - "{if commitment}[{subject}[{who=third}]|{who}] [{negated=true}[<third>doesn't|don't]
       have|<third>has|have] {commitment} <rest>"
    - "<who_is> [{negated=true}not] [{away}|busy] <rest>"
  ask_free:
    - "{plan=come}{unless negated}can you{who=you} come to {venue:thing_phrase} <question>"
    - "{if plan}[{negated=true}can't|can] you[{who=you,third}] {plan} <question>"
    - "[{negated=true}aren't|are] you[{who=you,third}] free <question>"
    - "[{who=i}am I|are {who}] [{negated=true}not] free <question>"
  ask_preference: "do you prefer [to {plan}|{first day:day_alone}|{first time:$time}] <question>"
  ask_meeting: "{asked} [shall we {plan}|works for you] <question>"
  confirm:
    - "so we will {plan} <rest>"
    - "{first item} [{details}] is confirmed<end>"
    - "it is confirmed [for {first day:day_alone}] <rest>"
  see_you: "see you <rest>"

  greet: "{greeting}[, {addressee}]."
  introduce: "[this is {speaker}|it's me]."
  how_are_you: how are you?
  thank: thank you.
  apologise: I'm sorry.
  close: goodbye.
  agree: okay.
  affirm: yes.
  deny: no.
  hear: I hear you.
  awake: I'm awake.

# In "a ten minute timer", an item is said in pieces. One of these parts ends it.
heads:
  item: [type, elliptic, everything]

# Conditions, doubts, times that the grammar lacks, and verbs or events that no frame took.
vital:
  [if, maybe, perhaps, probably, might, fortnight, eastern, central, mountain, pacific, utc, gmt,
   one, rest, apart, keep, cancel, delete, remove, pause, stop, resume, restart, reset, snooze,
   meeting, appointment]

groups:
  details:
    [item, time, day, every, duration, delay, before, after, starting, until, around, between,
     times, adverb, link, relative_to, topic, purpose, label, name, new_name, ring, recur,
         mode,
     company, venue, old, new, new_total, "amount:by_amount", direction, remaining, except,
     not, "excluded:not"]
  point: ["time:$time", "day:day_alone", length, every]
  qualities: [quality]

phrases:
  # Sentences
  command:
    - "{unless item}{$frame=turn_on,turn_off}<opening> turn it [{$frame=turn_on}on|off] <rest>"
    - "<opening> {$frame:verb} [{first item}|{unless
       $frame=start,stop,pause,resume,snooze,silence}it] <rest>"
  opening:
    - "{unless manner}[{negated=true}don't]"
    - "{manner=can you}can you [{negated=true}not]"
    - "{manner=can i}can I [{negated=true}not]"
    - "{manner=want}I [{negated=true}don't] want to"
    - "{manner=would like}I would [{negated=true}not] like to"
    - "{manner=need}I [{negated=true}don't] need to"
    - "{manner=want you}I [{negated=true}don't] want you to"
    - "{manner=need you}I [{negated=true}don't] need you to"
    - "{manner=how}how do I [{negated=true}not]"
    - "{manner=let us}let's [{negated=true}not]"
    - "{manner=be sure}be sure [{negated=true}not] to"
  rest: "[{details}] [{instead_of}]<end>"
  end: "[ {clause}][{please=true}, please][{if manner=can you,can i,how}?|.]"
  about_it: "[{details}]"
  question: "[{details}] [{instead_of}]<question_end>"
  question_end: "[ {clause}][{please=true}, please]?"
  how_much_is: ["how many {unit} are", how much time is]
  is: ["{if item.type=alarms,reminders,timers,stopwatches,countdowns,meetings,appointments}are", is]
  is_item: "<is> [{first item}|it]"
  goes_off: ["{if item.type=alarm}goes off", "{if item.type=alarms}go off", ends]
  subject_time: ["{first day:day_alone} [{details}]", "{first time:$time} [{details}]"]
  third: ["{if who=third}", "{if subject}"]
  who_is:
    - "{who=i}I am"
    - "{subject}[{who=third}] is"
    - "{who=third}he or she is"
    - "{who} are"
    - I am

  # What is spoken of
  item:
    - "{everything=true}everything"
    - "{elliptic=the one}the [{qualities}] [{length:how_long}] one"
    - "[{if $previous=item}, ]{elliptic}"
    - "{if $previous=item}for <noun_phrase>"
    - "{aspect=snooze}snooze on <noun_phrase>"
    - "{if type=timer,stopwatch,countdown}{if aspect=time,time left}the {aspect:$plain}
       on <noun_phrase>"
    - "{aspect=app}<noun_phrase> app"
    - "[the {aspect:$plain} of ]<noun_phrase>"
  bare_item: ["{unless determiner}{unless aspect}<noun>", <item>]
  some_item: ["{unless determiner}{unless count}{unless aspect}[<plural>any|a] <noun>", <item>]
  noun_phrase:
    - "{determiner=this}<plural>these <noun>"
    - "{determiner=that}<plural>those <noun>"
    - "{determiner=a}<plural><noun>"
    - "{determiner} <noun>"
    - "{if count}<noun>"
    - "{if item_number}<noun>"
    - "{if $frame=set,start,want,mention}{unless quality=same,next,last,first,current}[<plural>|a]
       <noun>"
    - "the <noun>"
  plural: "{if type=alarms,reminders,timers,stopwatches,countdowns,meetings,appointments}"
  noun: "[{if count}{if quality=first,last,next,other}{first quality} ][{count} ][{qualities}
      ][{length:how_long} ][{kind} ]{type:$plain}[ number {item_number}]"
  how_long: ["[{hours}-hour ][{minutes}-minute ][{seconds}-second]", <length>]
  quality: "{$value:$plain}"
  kind: ["{if $value=eggs,cookies,burgers,intervals}{$value:singulars}", "{$value:$plain}"]

  # What it is for
  topic: "[{if $frame=remind}about|for] <thing_phrase>"
  thing_phrase:
    - "{whose}'s {thing:$plain}"
    - "{owner:$plain} [{kind} |{text} ]{thing:$plain}"
    - "{if kind}[{unless thing=time}the] {kind} {thing:$plain}"
    - "the {text} {thing:$plain}"
    - "{thing}"
  whose: <thing_phrase>
  place: "[{if $previous=activity,text}in|to] <thing_phrase>"
  source: from <thing_phrase>
  purpose:
    - "{activity=wake up}to wake me up"
    - "[{avoid=true}so as not] to [{reminder=true}remind me to] [{begin=true}start to] {activity}
       [<thing_phrase>|{text}] [{place}] [{source}]"
    - "{reminder=true}to remind me of [<thing_phrase>|{text}]"
  relative_to: "[{offset:length}] {order:$plain} [<thing_phrase>|I {activity}]"
  clause: "{conjunction:$plain} {text}"
  label: "[{if $frame=remind}about|for] {text}"
  name: "called {text}"
  new_name: "to {text}"
  ring: to go off
  recur: to repeat
  company: ["with {pronoun:$plain}", "with <thing_phrase>[ and {person}]", "with {person}"]
  person: "{$value:$verbatim}"
  subject: <person>
  addressee: <person>
  speaker: "{person}"
  venue: ["{remote}", "in {spot:$verbatim}", "{thing=meeting room,room}in room {room_number}",
          "[{if thing=office,meeting
              room,room,kitchen,lab,library,cafeteria,oven,microwave,fridge,freezer,dryer}in|{if thing=screen,phone,stove,grill}on|at]
              <thing_phrase> [{room_number}]"]
  commitment: ["{unless kind}{if
      thing=meeting,appointment,call,interview,exam,commitment,conference,flight,presentation,medical appointment,party}a {thing:$plain}", <thing_phrase>]

  # When. The first time or day after the alarm takes "for".
  time: "[{$previous=link,time}|<first_detail>for|at] {$value:$time}"
  day:
    - "{$previous=link,day}[<period_alone>in] <day_alone>"
    - "<first_detail>for <day_alone>"
    - "{unless weekday}{unless day_of_month}{unless rank}{unless extent}{unless which}{if month}in
       <day_alone>"
    - "<period_alone>in <day_alone>"
    - "{if extent=all,rest}for <day_alone>"
    - "{if extent}at <day_alone>"
    - "{if rank}{if span=day}on <day_alone>"
    - "{unless which}{if span}during <day_alone>"
    - "{unless which}{unless through}<named_day>on <day_alone>"
    - <day_alone>
  period_alone: "{if period}{unless weekday}{unless day_of_month}{unless relative}{unless holiday}"
  first_detail: "{if $previous=item,state}"
  named_day: ["{if weekday}", "{if day_of_month}", "{if holiday}", "{if date}"]
  day_alone:
    - "{relative=today}{period=night}tonight"
    - "{relative=today}this {period:$plain}"
    - "{if relative=tomorrow,yesterday}{relative} {period:$plain}"
    - "[{early=early}early] <calendar_day> [{unless day_of_month}{unless week}{if
       weekday}{period:$plain}|{period=night}at night|in the {period:$plain}]"
    - "{this_period}"
    - "{extent} the {period:$plain}"
    - "the {period:$plain}"
    - "{early=early}early"
  in_a_month: ["{if month}", "{if month_offset}"]
  calendar_day:
    - "[{extent} ]{relative}"
    - "<in_a_month>the {rank} [{weekday}|{span:$plain}] of [{month:$month}[
       {year}]|{month_offset:$plain}
       month]"
    - "the {rank} {weekday}"
    - "{which=after next}the [{weekday}|{span:$plain}] after next"
    - "the {span:$plain} of {of:day_alone}"
    - "{weekday} through {through:weekday}[ {week:$plain} week]"
    - "[{which:$plain} ][{weekday}, ]{month:$month} {day_of_month:$ordinal}[, {year}]"
    - "[{which:$plain} ][{weekday} ]the {day_of_month:$ordinal}[ of {month_offset:$plain} month]"
    - "[{which:$plain} ]{weekday}[ {week:$plain} week]"
    - "[{extent} ][{which:$plain} ]{month:$month}[ {year}]"
    - "{date:$date}"
    - "{holiday}"
    - "[{extent} ][{which:$plain}|the] {span:$plain}"
  every:
    - "{$previous=link}{weekday:weekdays}"
    - "[{frequency=2}twice|{frequency} times] {if frequency}a {cycle:$plain}"
    - "every other {alternate:$plain}"
    - "on the {rank} [{weekday}|day] of every month"
    - "on the {day_of_month:$ordinal} of every month"
    - "every {weekday} through {through:weekday} <in_period>"
    - "{count=2}every other {weekday} <in_period>"
    - "every [{count}] {weekday} <in_period>"
    - "every {cycle:$plain} <in_period>"
    - "every <length>"
  in_period: "[{period=night}at night|in the {period:$plain}|{early=early}early]"
  duration: "[{$previous=link,duration}|for] [{coming=true}the next] <more_length>"
  delay:
    - "{if $frame=set,want,mention}<first_detail>{unless more}for <length> from now"
    - "[{if $frame=snooze}for|in] <more_length>"
  amount: <more_length>
  by_amount: "[{if $frame=postpone,advance,change}by] <more_length>"
  more_length:
    - "{more=true}a few more {if vague=seconds,minutes,hours}{vague:$plain}"
    - "{more=true}another <one_unit>"
    - "[{more=true}another] <length>"
  one_unit: ["{minutes=1}minute", "{hours=1}hour"]
  length:
    - "{if coming}{unless minutes}{hours=1}hour"
    - "[{years:$years} ][{months:$months} ][{weeks:$weeks} ][{days:$days} ][{hours:$hours}
       ][{minutes:$minutes} ][{seconds:$seconds}][{vague}][{unitless}]"
  before: "<how_far> before {point}"
  after: "<how_far> after {point}"
  how_far: "[{offset:length}|on the {weekday}|the {period:$plain}|the {span:$plain}]"
  starting: ["{if day.relative}starting {point}", "{if length}starting after {point}",
      "from {point}"]
  until: "until {point}"
  around: "at around {point}"
  between: ["between {time:$time}", "between {day:day_alone}", "between {length}",
            "between {unitless} and {length}", "between {point}"]
  instead_of: ["instead of {point}", instead of <left_out>]
  except: "except <left_out>"
  not: "and not <left_out>"
  left_out: "[{first item}|{unless item}{first day:day_alone}] [{details}]"
  times: ["{$value=1}once", "{$value=2}twice", "{$value} times"]
  remaining: "when there [{if minutes=1}is|are] <length> left"
  old: "from {point}"
  new: ["{$previous=new}{unless time}{point}", "{$previous=new}at {point}", "to {point}"]
  new_total: "to {length}"

words:
  verb:
    {set: set, start: start, turn_on: turn on, turn_off: turn off, stop: stop, end: end,
     silence: silence, dismiss: dismiss, delete: delete, cancel: cancel, pause: pause,
     resume: resume, restart: restart, snooze: snooze, repeat: repeat, skip: skip, show: show me,
     check: check, reset: reset, change: change, postpone: push back, advance: move up,
     rename: rename}
  determiner:
    {a: a, the: the, my: my, your: your, our: our, this: this, that: that, another: another,
     more: more, no more: no more, some: some, any: any, all: all the, all my: all my, both: both, one of: one of the}
  elliptic: {one: one, another: another one, the one: the one, a new one: a new one,
             the first one: the first one, the rest: the rest}
  thing: ../grammars/scheduling/en/things.txt
  activity: ../grammars/scheduling/en/activities.txt
  weekday:
    {monday: Monday, tuesday: Tuesday, wednesday: Wednesday, thursday: Thursday, friday: Friday,
     saturday: Saturday, sunday: Sunday}
  relative:
    {today: today, tomorrow: tomorrow, yesterday: yesterday, last night: last night,
     day after tomorrow: the day after tomorrow, day before yesterday: the day before yesterday}
  weekdays:
    {monday: Mondays, tuesday: Tuesdays, wednesday: Wednesdays, thursday: Thursdays,
     friday: Fridays, saturday: Saturdays, sunday: Sundays}
  singulars: {eggs: egg, cookies: cookie, burgers: burger, intervals: interval}
  this_period:
    {morning: this morning, afternoon: this afternoon, evening: this evening, night: tonight,
     early morning: early this morning}
  holiday:
    {christmas: Christmas, christmas eve: Christmas Eve, new year: New Year's Day,
     new year eve: New Year's Eve, easter: Easter, halloween: Halloween,
     thanksgiving: Thanksgiving, valentine: Valentine's Day}
  extent: {all: all of, rest: the rest of, start: the start of, middle: the middle of,
      end: the end of}
  rank: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, -1: last, -2: second to last}
  vague: {seconds: a few seconds, minutes: a few minutes, hours: a few hours, moment: a moment,
      while: a while}
  unit: {seconds: seconds, minutes: minutes, hours: hours, days: days}
  link: {and: and, or: or}
  direction: {earlier: earlier, later: later}
  adverb:
    {now: now, from now: starting now, for now: for now, again: again, only: only, too: too,
     later: for later, from the start: from the start, completely: completely,
     same time: at the same time, as soon as possible: as soon as possible, sunrise: at sunrise,
     sunset: at sunset, when it ends: when it ends, when i say: when I say so,
     until i say: until I say so, until i return: until I come back, by half: by half, briefly: briefly,
     then: at that time, any day: any day, any time: any time,
     early: ahead of time}
  state:
    {set: set, on: on, off: off, running: running, paused: paused, stopped: stopped,
     finished: finished, almost finished: almost finished, ringing: ringing, snoozed: snoozed,
     cancelled: cancelled, pending: pending, will ring: going to go off}
  mode:
    {vibrate: on vibrate, silent: on silent, no snooze: without snooze, snooze: with snooze,
     music: with music, loud: at full volume, zero: to zero}
  plan:
    {meet: meet, lunch: have lunch, dinner: have dinner, breakfast: have breakfast,
     coffee: have coffee, talk: talk, come: come}
  who: {i: I, you: you, we: we, they: they, third: he or she}
  away: {trip: traveling, vacation: on vacation, away: away, meeting: in a meeting}
  remote: {phone: by phone, video: by video call, online: online, here: here, there: there,
      in person: in person}
  asked: {when: when, time: what time, day: what day, where: where, who: with whom}
  greeting: {hello: hello, morning: good morning, afternoon: good afternoon, evening: good evening}

spelling:
  ',,': ','
  '\ba(?= +(?:hour|(?!us|un|one)[aeiouAE]))': an
