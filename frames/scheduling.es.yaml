# Alarms, timers and meetings in Spanish. The frames are in scheduling.frames.yaml.

extends: scheduling.frames.yaml
language: es

grammar:
  - ../grammars/scheduling/es/commands.lark
  - ../grammars/scheduling/es/changes.lark
  - ../grammars/scheduling/es/requests.lark
  - ../grammars/scheduling/es/orders.lark
  - ../grammars/scheduling/es/questions.lark
  - ../grammars/scheduling/es/meetings.lark
  - ../grammars/scheduling/es/courtesies.lark
  - ../grammars/scheduling/es/exceptions.lark
  - ../grammars/scheduling/es/items.lark
  - ../grammars/scheduling/es/when.lark
  - ../grammars/scheduling/es/days.lark
  - ../grammars/scheduling/es/lengths.lark

lists:
  _THING: ../grammars/scheduling/es/things.txt
  _ACTIVITY: ../grammars/scheduling/es/activities.txt

# Each undoes or narrows a request, so none may be skipped.
negations: [nadie, evita, evitar, aparte, excluyendo, exceptuando]

# A request is never the same without one of these, so a parse that skips one is in doubt.
wholes:
  classes:
    condition: [si quizá quizás probablemente cuando mientras hasta]
    limit: [solo solamente pero antes después tarde temprano cada]
    place_in_time:
      - primera último última próximo próxima siguiente pasadas resto desde entre
      - pronto siempre otro otra pasado festivo festivos feriado feriados laborables puente
    question: [quién quiénes dónde cuánto]
    someone_else: [ella ellos ellas]
    degree: [apenas mucho poco fuera así]
    direction: [adelante atrás]
    availability: [libre ocupado ocupada]
    hedge: [creo ojalá dice]
    command: [poner borrar cancelar quitar cambiar mover]
    loudness: [fuerte alto alta volumen]
  telling: [clock_unit, calendar_unit, fraction, vague, tomorrow, half_of_day, zone, condition,
            limit, place_in_time, question, someone_else, degree, direction, availability, hedge,
            command, loudness]

# As they are typed in a hurry.
same_words: [[que, q], [de, d], [te, t], [después, dsp], [estoy, toy], [para, pa], [por, x],
             [porque, xq, pq]]

editing: [mejor, o mejor, bueno, pensándolo bien]

# "y pico" and its like make a time or a length inexact.
number_words: [pico, casi]

# Rules that read a slot in other words, or in another place of the sentence.
slot_sets:
  whos: [who_is, who_can, who_has, who_for, who_polite]
  negations: [negated_state, negated_plan]
  items: [bare_item]
  plans: [plan_we, plan_noun, plan_verb]
  states: [will_ring, nearly_over, brought_about]
  stills: [remains]
  adverbs: [again_verb]

names:
  again_verb: adverb
  clock: time
  date_part: day
  elapsed: length
  at_minute: length
  numbered_minute: minutes
  old_count: length
  unitless_count: unitless
  total: length
  split_hours: hours
  split_minutes: minutes
  split_seconds: seconds
  days_offset: offset
  first_of_two: unitless
  article_alone: elliptic
  eve: offset
  day_before: days
  one_day: offset
  weeks_by_custom: offset
  single_day: days
  customary_weeks: weeks
  odd_minutes: minutes
  odd_seconds: seconds
  which_after: which
  month_digits: month
  whole_day: span
  second_one: count
  cycles: cycle
  cycle_adverb: cycle
  quality_before: quality
  given_name: text
  clause_text: text
  old_count_alone: length
  timed: topic
  finished: state
  remains: still
  plan_we: plan
  plan_verb: plan
  plan_noun: plan
  negated_state: negated
  negated_plan: negated
  will_ring: state
  bare_item: item
  brought_about: state
  nearly_over: state
  one_more: quality
  who_is: who
  who_can: who
  who_has: who
  who_for: who
  who_polite: who

# What a recogniser or a typist gives in the place of a word. Only the precise parser uses them.
confusions:
  con: [pon]
  son: [pon]
  pom: [pon]
  pong: [pon]
  problema: [programa]
  causa: [pausa]
  gorra: [borra]
  alas: [las]
  amm: [am]
  pme: [pm]
  com: [con]
