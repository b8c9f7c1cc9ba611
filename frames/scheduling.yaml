# Alarms, timers and meetings in English. The frames are in scheduling.frames.yaml.

extends: scheduling.frames.yaml

grammar:
  - ../grammars/scheduling/en/commands.lark
  - ../grammars/scheduling/en/changes.lark
  - ../grammars/scheduling/en/requests.lark
  - ../grammars/scheduling/en/orders.lark
  - ../grammars/scheduling/en/questions.lark
  - ../grammars/scheduling/en/meetings.lark
  - ../grammars/scheduling/en/courtesies.lark
  - ../grammars/scheduling/en/exceptions.lark
  - ../grammars/scheduling/en/items.lark
  - ../grammars/scheduling/en/when.lark
  - ../grammars/scheduling/en/days.lark
  - ../grammars/scheduling/en/lengths.lark

lists:
  _THING: ../grammars/scheduling/en/things.txt
  _ACTIVITY: ../grammars/scheduling/en/activities.txt

# Each undoes or narrows a request, so none may be skipped.
negations: [avoid, besides, excluding, excluded, rarely, seldom, barely, unable]

# A request is never the same without one of these, so a parse that skips one is in doubt.
wholes:
  classes:
    condition: [if whether provided maybe perhaps probably might whenever while until till]
    limit: [only except but before after earlier later sooner every each instead another]
    place_in_time:
      - time first last next rest past early late through from between since
      - lunchtime dinnertime bedtime soon earliest latest onwards always usually holidays
    question: [what what's when where who why how did]
    someone_else: [he she him her his]
    degree: [more less most least mostly almost near toward towards outside]
    direction: [up down off ahead back]
    availability: [free busy]
    hedge: [think hope guess wish says]
    command: [delete remove cancel stop pause snooze change move keep]
    loudness: [loud louder quiet quieter volume silent vibrate]
  telling: [clock_unit, calendar_unit, fraction, vague, half_of_day, zone, condition, limit,
            place_in_time, question, someone_else, degree, direction, availability, hedge,
            command, loudness]

# They add nothing to a message.
fillers: [lmk, lol, sry]

editing:
  [well, or actually, oh actually, oh wait, oh no, on second thought, better yet, or better yet,
   let's make it, let's make that, actually let's say]

# Rules that read a slot in other words, or in another place of the sentence.
slot_sets:
  items: [_interrupted_item]
  plans: [plan_noun, plan_for, plan_verb]
  labels: [memo]
  whos: [who, who_is, who_has, who_for]
  negations: [negated, cannot, is_not, why_not, let_us_not, no_time]

names:
  clock: time
  rough_hour: time
  first_hour: time
  old_count: length
  unitless_count: unitless
  plan_noun: plan
  plan_for: plan
  plan_verb: plan
  date_part: day
  elapsed: length
  total: length
  days_offset: offset
  first_of_two: unitless
  one_day: offset
  one_week: offset
  single_day: days
  single_week: weeks
  after_next: which
  extent_adverb: extent
  odd_minutes: minutes
  odd_seconds: seconds
  month_digits: month
  whole_day: span
  cycles: cycle
  cycle_adverb: cycle
  periods: period
  second_one: count
  ringing: quality
  given_name: text
  clause_text: text
  item_opening: item
  item_noun: item
  item_pronoun: item
  pronoun_one: elliptic
  noun_topic: topic
  noun_duration: duration
  noun_time: time
  noun_day: day
  noun_every: every
  noun_label: label
  memo: label
  noun_text: text
  timed: topic
  finished: state
  who_is: who
  who_has: who
  who_for: who
  cannot: negated
  is_not: negated
  let_us_not: negated
  no_time: negated
  why_not: negated
