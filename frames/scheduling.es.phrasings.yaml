# How the frames of the scheduling domain are said in Spanish. docs/guides/translation.md has the notation.

frames:
  set: <command>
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
  restart: <command>
  snooze: <command>
  repeat: <command>
  skip: <command>
  show: <command>
  check: <command>
  reset: <command>
  change: <command>
  postpone: <command>
  advance: <command>
  rename: <command>
  add_time:
    - "{unless amount}{if new_total}<opening> [<imperative>alarga|<subjunctive>alargues|alargar]
       [{first item}] <rest>"
    - "<verb> [{amount}|tiempo] [a {first item}] <rest>"
  take_time:
    - "{unless amount}<opening> [<imperative>acorta|<subjunctive>acortes|acortar] [{first item}]
       <rest>"
    - "<verb> {amount} [a {first item}] <rest>"
  wake: <verb> <rest>
  let_sleep:
    - "{if manner=want,would like,need,can i}<opening> dormir <rest>"
    - <verb> <rest>
  alert: "<verb> [{adverb=when it ends}cuando termine [{first item}]|{remaining} [en {first item}]]
      <rest>"
  remind: <verb> <rest>
  time: "<verb> [{first duration:length}|{topic:thing_phrase}] <rest>"
  want:
    - "{manner=can i}¿puedo tener {first item} <rest>"
    - "[{negated=true}no] [{manner=need,need you}necesito|{manner=would like}me
       gustaría|[{manner=want,want you}]quiero] [{first item}] <rest>"
  mention: "[{first item:bare_item} [<state>]|{first duration:more_length}] <rest>"

  ask_time_left:
    - "¿<how_much_left> para que termine {ready:thing_phrase} <question>"
    - "¿<how_much_left> {until_end=true}para que [{if item.type=alarm}suene|termine] [{first item}]
       <question>"
    - "¿<how_much_left> [{if item.type=timer,timers,stopwatch,countdown,clock}en {first item}|para
       {first item}] <question>"
  ask_elapsed:
    - "¿cuánto tiempo lleva <state> [{first item}] <question>"
    - "¿[cuánt[{if unit=hours}as|os] {unit} han|cuánto tiempo ha] pasado [en {first item}]
       <question>"
  ask_length: ["¿de cuánto tiempo es {first item} <question>", "¿cuánto tiempo durará <question>"]
  ask_time: "¿a qué hora [<is_an_event>es|<is>] [{first item}] <question>"
  ask_day: "¿qué día [<is_an_event>es|<is>] [{first item}] <question>"
  ask_when: "¿cuándo [<plural_item>son|es] [{first item}] <question>"
  ask_end: "¿cuándo [{if item.type=alarm}suena|{if item.type=alarms}suenan|termina] [{first item}]
      <question>"
  ask_start: "¿cuándo empezó [{first item}] <question>"
  ask_purpose: "¿para qué es [{first item}] <question>"
  ask_status: "¿cómo va [{first item}] <question>"
  ask_place: "¿dónde es [{first item}] <question>"
  ask_who: "¿quién viene [a {first item}] <question>"
  ask_which:
    - "{if item.determiner}¿[<plural_item>cuáles son|cuál es] {first item} [<state>] <question>"
    - "¿qué {first item:bare_item} [{unless state=set}{if state}están|tengo] [<state>] <question>"
  ask_count: "¿cuánt<a_or_o>s {first item:bare_item} [{unless state=set}{if state}están|tengo]
      [<state>] <question>"
  ask_any: "¿[{negated=true}no] tengo {first item:bare_item} [<state>] <question>"
  ask_state:
    - "{state=will ring}¿[{first item}] [{negated=true}no] va a sonar <question>"
    - "{state=finished}¿[{first item}] [{details}] [{negated=true}no] ha terminado<question_end>"
    - "¿[{first item}] [{still=true}todavía] [{negated=true}no] <is> <state> <question>"
  ask_why: "¿por qué [{negated=true}no] sonó [{first item}] <question>"

  suggest:
    - "{negated=true}mejor no [{plan:we_do}|nos reunimos] <rest>"
    - "¿podemos {plan} <question>"
    - "¿qué tal [{first time:$time}] <question>"
  wish:
    - "{must=true}[{negated=true}no] tenemos que {plan} <rest>"
    - "[{negated=true}no quiero|me gustaría] {plan} <rest>"
  prefer: "prefiero [{negated=true}no] [{plan}] <rest>"
  accept: ["{details} me viene bien<end>", "me viene bien<end>"]
  reject: ["[{details}] es demasiado {too}<end>", "[{details}] no me viene bien<end>"]
  free:
    - "{if plan}[{subject}] [{negated=true}no] [{who:can}|puede] {plan} <rest>"
    - "[{subject}] [{negated=true}no] [{who:am}|{if subject}está|estoy] libre[{if who=we,they}s] <rest>"
  busy:
    - "{if commitment}[{subject}] [{negated=true}no] [{who:have}|tiene] {commitment} <rest>"
    - "[{subject}] [{negated=true}no] [{who:am}|{if subject}está|estoy] [{away}|ocupado[{if who=we,they}s]] <rest>"
  ask_free:
    - "{if plan}¿[{negated=true}no] puedes[{who=you}] {plan} <question>"
    - "¿[{negated=true}no] estás[{who=you}] libre <question>"
    - "¿[{negated=true}no] {who:am} libre[{if who=we,they}s] <question>"
  ask_preference: "¿prefieres [{plan}] <question>"
  ask_meeting: "¿{asked} [podemos {plan}|te viene bien] <question>"
  confirm: ["entonces {plan:we_do} <rest>", "queda confirmad<a_or_o> [{first item}] <rest>"]
  see_you: nos vemos <rest>

  greet: "{greeting}[, {addressee}]."
  introduce: "soy [{speaker}|yo]."
  how_are_you: ¿cómo estás?
  thank: gracias.
  apologise: lo siento.
  close: adiós.
  agree: de acuerdo.
  affirm: sí.
  deny: no.
  hear: te oigo.
  awake: estoy despierto.

# Conditions, doubts, times that the grammar lacks, and verbs or events that no frame took.
vital:
  [si, quizá, quizás, probablemente, apenas, quincena, pico, deja, mantén, conserva, cancelar,
   borrar, eliminar, pausar, apagar, reunión, cita]

groups:
  details:
    [item, time, day, every, duration, delay, before, after, starting, until, around, between,
     instead_of, times, adverb, link, relative_to, topic, purpose, label, name, new_name,
         ring, recur, mode,
     company, venue, old, new, new_total, amount, direction, remaining, except, not,
     "excluded:not"]
  point: ["time:$time", "day:day_alone", length, every]
  qualities: [quality]

phrases:
  # Sentences. The verb's form follows from what stands before it.
  command: "<verb> [{if negated}{first item:no_item}|{first item}] <rest>"
  verb: "<opening> [<imperative>{$frame:imperatives}|<subjunctive>{$frame:subjunctives}|{$frame:infinitives}]"
  imperative: "{unless manner}{unless negated}"
  subjunctive: ["{unless manner}", "{if manner=want you,need you}"]
  opening:
    - "{unless manner}[{negated=true}no]"
    - "{manner=can you}¿puedes [{negated=true}no]"
    - "{manner=can i}¿puedo [{negated=true}no]"
    - "{manner=how}¿cómo puedo [{negated=true}no]"
    - "{manner=be sure}asegúrate de [{negated=true}no]"
    - "[{negated=true}no] {manner}"
  rest: "[{details}]<end>"
  end: "[ {clause}][{please=true}, por favor][{if manner=can you,can i,how}?|.]"
  question: "[{details}]<question_end>"
  question_end: "[ {clause}][{please=true}, por favor]?"
  how_much_left: ["cuánt[{if unit=hours}as|os] {unit} quedan", cuánto tiempo queda]

  # Agreement with the item, for a frame and for the item itself
  feminine:
    - "{if item.type=alarm,alarms,countdown,countdowns,meeting,meetings,appointment,appointments,call,interview}"
    - "{if elliptic}"
    - "{if type=alarm,alarms,countdown,countdowns,meeting,meetings,appointment,appointments,call,interview}"
  plural_item: "{if item.type=alarms,reminders,timers,stopwatches,countdowns,meetings,appointments}"
  plural: [<plural_item>, "{if type=alarms,reminders,timers,stopwatches,countdowns,meetings,appointments}"]
  a_or_o: [<feminine>a, o]
  s: "[<plural>s]"
  ending: <a_or_o><s>
  is: "está[<plural>n]"
  is_an_event: "{if item.type=meeting,appointment,call,interview}"
  state: ["{state:unchanging_state}", "{state:state_stem}<ending>"]
  unchanging_state: "{if $value=running,paused,ringing,almost finished}{$value:states}"

  # What is spoken of
  item:
    - "{everything=true}todo"
    - "{elliptic=the one}la [<quality_before>|<quality_after>] [de {length}]"
    - "{elliptic}"
    - "[{aspect} de] <determiner> <noun>"
  no_item: "{determiner=any}[<plural>ningun<ending>|<feminine>ninguna|ningún] <noun>"
  bare_item: ["{unless determiner}{unless aspect}<noun>", <item>]
  the: [<plural>l<ending>, <feminine>la, el]
  determiner:
    - "{determiner=a}[<plural>|un[<feminine>a]]"
    - "{determiner=the}<the>"
    - "{determiner=my}mi<s>"
    - "{determiner=your}tu<s>"
    - "{determiner=our}nuestr<ending>"
    - "{determiner=this}est[<feminine>a<s>|<plural>os|e]"
    - "{determiner=that}es[<feminine>a<s>|<plural>os|e]"
    - "{determiner=another}otr<ending>"
    - "{determiner=more}más"
    - "{determiner=no more}no más"
    - "{determiner=some}algun<a_or_o>s"
    - "{determiner=any}[<plural>algun<ending>|<feminine>alguna|algún]"
    - "{determiner=all}[<plural>tod<a_or_o>s l<a_or_o>s|cada]"
    - "{determiner=all my}tod<a_or_o>s mis"
    - "{determiner=both}amb<a_or_o>s"
    - "{determiner=one of}un<a_or_o> de l<a_or_o>s"
    - "{if count}"
    - "{if $frame=set,start,want,mention}[<plural>|un[<feminine>a]]"
    - <the>
  noun: "[{count}] [<quality_before>] {type} [<quality_after>] [<quality_after>] [de {kind:thing}]
      [de {length}] [número {item_number}]"
  quality_before:
    - "{quality=first}primer[<feminine><ending>|<plural>os]"
    - "{quality=third}tercer[<feminine>a]"
    - "{quality=second}segund<ending>"
    - "{quality=fourth}cuart<ending>"
    - "{quality=next}próxim<ending>"
    - "{quality=last}últim<ending>"
    - "{quality=new}nuev<ending>"
    - "{quality=other}otr<ending>"
    - "{quality=same}mism<ending>"
  quality_after:
    - "{first quality:stem_in_o}<ending>"
    - "{first quality:stem_in_e}<s>"
    - "{first quality:stem_in_consonant}[<plural>es]"
    - "{first quality:unchanging}"
  stem_in_o: "{if $value=active,inactive,paused,snoozed,old,daily,morning,night,preset,separate,silent,loud,one-time,longest,shortest,earliest}{$value:adjectives}"
  stem_in_e: "{if $value=upcoming,existing,latest,remaining,recurring}{$value:adjectives}"
  stem_in_consonant: "{if $value=current,previous,weekly,monthly,yearly,usual,additional,main}{$value:adjectives}"
  unchanging: "{if $value=running,ringing}{$value:adjectives}"

  # What it is for
  topic: "[{if $frame=remind}|para] <thing_phrase>"
  thing_phrase: "[{owner:owners}] {thing} [de {kind:thing}|de {text}|de {whose}]"
  whose: <thing_phrase>
  place: a <thing_phrase>
  source: de <thing_phrase>
  purpose:
    - "[{unless $frame=remind}para] [{avoid=true}no] [{reminder=true}recordarme]
       [{begin=true}empezar a] {activity} [<thing_phrase>|{text}] [{place}] [{source}]"
    - "{reminder=true}para recordarme [<thing_phrase>|{text}]"
  relative_to: "[{offset:length}] {order} de [<thing_phrase>|{activity}]"
  clause: "{conjunction} {text}"
  label: "[{if $frame=remind}[{$previous=purpose,label}sobre]|para] {text}"
  name: "con el nombre {text}"
  new_name: "a {text}"
  ring: para que suene
  recur: para que se repita
  company: ["{pronoun}", "con <thing_phrase>[ y {person}]", "con {person}"]
  person: "{$value:$verbatim}"
  subject: <person>
  addressee: <person>
  speaker: "{person}"
  venue: ["{remote}", "en {spot:$verbatim}", "en <thing_phrase> [{room_number}]"]
  commitment: <thing_phrase>

  # When
  time: "[<first_detail>para|a] {$value:$time}"
  day:
    - "<first_detail>{unless through}para <day_alone>"
    - "{if extent=start,middle,end}a <day_alone>"
    - "{unless day_of_month}{unless rank}{unless extent}{unless which}{if month}en <day_alone>"
    - "{unless weekday}{unless day_of_month}{unless relative}{unless holiday}{if period}por
       <day_alone>"
    - <day_alone>
  first_detail: "{if $previous=item,state}{unless $frame=change,postpone,advance,reset}"
  day_alone:
    - "<calendar_day> <in_period>"
    - "{this_period}"
    - "[{extent=all}toda|{extent}] la {period}"
    - "{early=early}temprano"
  in_period: "[por la {period}] [{early=early}temprano]"
  calendar_day:
    - "[{extent=all}todo el día de|{extent}] {relative}"
    - "{if rank}[{span=week}la {rank:feminine_ranks} semana|el {rank} [{weekday}|{span}]]
       [de {month:$month} [de {year}]|de {month_offset:months}]"
    - "{which=after next}[{span=week}la semana siguiente a la próxima|el [{weekday}|{span}]
       siguiente al
       próximo]"
    - "[{span=week}la semana|el {span}] de {of:day_alone}"
    - "de {weekday} a {through:weekday} [de {week:weeks}]"
    - "el [{which=next}próximo|{which=this}] [{weekday}] {day_of_month} de {month:$month}
       [de {year}]"
    - "el [{which=next}próximo|{which=this}] [{weekday}|día] {day_of_month}
       [de {month_offset:months}]"
    - "[{which=this}este|{which=next}el próximo|{which=last}el pasado|el] {weekday}
       [de {week:weeks}]"
    - "[{extent=all}todo|{extent}] [{which=this}este|{which=next}el próximo|{which=last}el pasado]
       {month:$month} [de {year}]"
    - "{date:$date}"
    - "{holiday}"
    - "[{extent=all}tod[{if span=week}a|o]|{extent}] <stretch>"
  stretch:
    - "{span=week}[{which:weeks}|la semana]"
    - "[{which=this}este|{which=next}el próximo|{which=last}el pasado|el] {span}"
  every:
    - "{frequency} veces por {cycle}"
    - "{alternate=day}en días alternos"
    - "{alternate=week}en semanas alternas"
    - "cada 2 {alternate:units}"
    - "el {rank} [{weekday}|día] de cada mes"
    - "el día {day_of_month} de cada mes"
    - "todos los días {if through}de {weekday} a {through:weekday} <in_period>"
    - "cada [{count}] {weekday} <in_period>"
    - "cada {cycle} <in_period>"
    - "cada <length>"
  duration:
    - "{coming=true}durante [{if hours}las próximas|los próximos] <length>"
    - "[{if $previous=item}{if $frame=set,start,want,mention}para|durante] <more_length>"
  delay: dentro de <more_length>
  amount: <more_length>
  more_length: "<length> [{more=true}más]"
  length: "[{years:$years} ][{months:$months} ][{weeks:$weeks} ][{days:$days} ][{hours:$hours}
      ][{minutes:$minutes} ][{seconds:$seconds}][{vague}][{unitless}]"
  before: "<how_far> antes de {point}"
  after: "<how_far> después de {point}"
  how_far: "[{offset:length}|el {weekday}|la {period}|{span=week}la semana|el {span}]"
  starting: "a partir de {point}"
  until: "hasta {point}"
  around: "alrededor de {point}"
  between: ["entre {time:$time}", "entre {day:day_alone}", "entre {length}",
            "entre {unitless} y {length}", "entre {point}"]
  instead_of: ["en lugar de {point}", en lugar de <left_out>]
  except: "excepto <left_out>"
  not: "y no <left_out>"
  left_out: "[{first item}] [{details}]"
  times: ["{$value=1}1 vez", "{$value} veces"]
  remaining: cuando queden <length>
  old: "de {point}"
  new: ["{if day}para {point}", "a {point}"]
  new_total: "a {length}"

words:
  imperatives:
    {set: pon, start: inicia, turn_on: activa, turn_off: apaga, stop: detén, end: finaliza,
     silence: silencia, dismiss: descarta, delete: borra, cancel: cancela, pause: pausa,
     resume: reanuda, restart: reinicia, snooze: pospón, repeat: repite, skip: omite,
     show: muéstrame, check: revisa, reset: restablece, change: cambia, postpone: retrasa,
     advance: adelanta, rename: renombra, add_time: añade, take_time: resta, wake: despiértame,
     let_sleep: déjame dormir, alert: avísame, remind: recuérdame, time: cronometra}
  subjunctives:
    {set: pongas, start: inicies, turn_on: actives, turn_off: apagues, stop: detengas,
     end: finalices, silence: silencies, dismiss: descartes, delete: borres, cancel: canceles,
     pause: pauses, resume: reanudes, restart: reinicies, snooze: pospongas, repeat: repitas,
     skip: omitas, show: me muestres, check: revises, reset: restablezcas, change: cambies,
     postpone: retrases, advance: adelantes, rename: renombres, add_time: añadas, take_time: restes,
     wake: me despiertes, let_sleep: me dejes dormir, alert: me avises, remind: me recuerdes,
     time: cronometres}
  infinitives:
    {set: poner, start: iniciar, turn_on: activar, turn_off: apagar, stop: detener, end: finalizar,
     silence: silenciar, dismiss: descartar, delete: borrar, cancel: cancelar, pause: pausar,
     resume: reanudar, restart: reiniciar, snooze: posponer, repeat: repetir, skip: omitir,
     show: ver, check: revisar, reset: restablecer, change: cambiar, postpone: retrasar,
     advance: adelantar, rename: renombrar, add_time: añadir, take_time: restar, wake: despertarme,
     let_sleep: dejarme dormir, alert: avisarme, remind: recordarme, time: cronometrar}
  manner:
    {want: quiero, would like: me gustaría, need: necesito, want you: quiero que,
     need you: necesito que, let us: vamos a}
  type:
    {alarm: alarma, alarms: alarmas, reminder: recordatorio, reminders: recordatorios,
     timer: temporizador, timers: temporizadores,
     countdown: cuenta atrás, countdowns: cuentas atrás, stopwatch: cronómetro,
     stopwatches: cronómetros, clock: reloj, noise: ruido, meeting: reunión, meetings: reuniones,
     appointment: cita, appointments: citas, call: llamada, interview: entrevista}
  adjectives:
    {active: activ, inactive: inactiv, paused: pausad, snoozed: pospuest, old: antigu, daily: diari,
     morning: matutin, night: nocturn, preset: preestablecid, separate: separad, silent: silencios,
     loud: ruidos, one-time: únic, longest: más larg, shortest: más cort, earliest: más tempran,
     upcoming: pendiente, existing: existente, latest: reciente, remaining: restante,
     recurring: recurrente, current: actual, previous: anterior, weekly: semanal, monthly: mensual,
     yearly: anual, usual: habitual, additional: adicional, main: principal, running: en marcha,
     ringing: sonando}
  states: {running: en marcha, paused: en pausa, ringing: sonando,
      almost finished: a punto de terminar}
  state_stem:
    {set: programad, on: encendid, off: apagad, stopped: detenid, finished: terminad,
     snoozed: pospuest, cancelled: cancelad, pending: programad}
  aspect:
    {time: la hora, times: las horas, day: el día, date: la fecha, length: la duración,
     sound: el sonido, volume: el volumen, name: el nombre, settings: la configuración,
     list: la lista, status: el estado, details: los detalles, snooze: la repetición,
     app: la aplicación, time left: el tiempo restante}
  elliptic: {one: una, another: otra, the one: la, a new one: una nueva,
             the first one: la primera, the rest: el resto}
  conjunction: {because: porque, while: mientras, when: cuando, until: hasta que}
  order: {before: antes, after: después}
  owners: {my: mi, your: tu, our: nuestro}
  thing: ../grammars/scheduling/es/things.txt
  activity: ../grammars/scheduling/es/activities.txt
  weekday:
    {monday: lunes, tuesday: martes, wednesday: miércoles, thursday: jueves, friday: viernes,
     saturday: sábado, sunday: domingo}
  relative:
    {today: hoy, tomorrow: mañana, yesterday: ayer, last night: anoche,
     day after tomorrow: pasado mañana, day before yesterday: anteayer}
  period: {morning: mañana, afternoon: tarde, evening: noche, night: noche,
      early morning: madrugada}
  this_period:
    {morning: esta mañana, afternoon: esta tarde, evening: esta noche, night: esta noche,
     early morning: esta madrugada}
  weeks: {this: esta semana, next: la próxima semana, last: la semana pasada}
  months: {the: el mes, this: este mes, next: el próximo mes, last: el mes pasado}
  span: {day: día, weekend: fin de semana, month: mes, year: año}
  cycle:
    {second: segundo, minute: minuto, hour: hora, day: día, weekday: día laborable,
     weekend: fin de semana, week: semana, month: mes, year: año, morning: mañana,
     afternoon: tarde, evening: noche, night: noche}
  units:
    {second: segundos, minute: minutos, hour: horas, weekday: días laborables,
     weekend: fines de semana, month: meses, year: años, morning: mañanas, afternoon: tardes,
     evening: noches, night: noches}
  holiday:
    {christmas: Navidad, christmas eve: Nochebuena, new year: Año Nuevo, new year eve: Nochevieja,
     easter: Pascua, halloween: Halloween, thanksgiving: Acción de Gracias, valentine: San Valentín}
  extent: {rest: el resto de, start: principios de, middle: mediados de, end: finales de}
  rank: {1: primer, 2: segundo, 3: tercer, 4: cuarto, 5: quinto, -1: último, -2: penúltimo}
  feminine_ranks: {1: primera, 2: segunda, 3: tercera, 4: cuarta, 5: quinta, -1: última,
                   -2: penúltima}
  vague: {seconds: unos segundos, minutes: unos minutos, hours: unas horas, moment: un momento,
      while: un rato}
  unit: {seconds: segundos, minutes: minutos, hours: horas, days: días}
  link: {and: y, or: o}
  direction: {earlier: más temprano, later: más tarde}
  adverb:
    {now: ahora, from now: empezando ahora, for now: por ahora, again: de nuevo, only: solamente,
     too: también, later: para más tarde, from the start: desde el principio,
     completely: por completo, same time: a la misma hora, as soon as possible: cuanto antes,
     sunrise: al amanecer, sunset: al atardecer, when it ends: cuando termine,
     when i say: cuando yo diga, until i say: hasta que yo diga, until i return: hasta que vuelva,
     by half: a la mitad, briefly: brevemente,
     then: a esa hora, any day: cualquier día, any time: a cualquier hora, early: antes de tiempo}
  mode:
    {vibrate: en vibración, silent: sin sonido, no snooze: sin repetición, snooze: con repetición,
     music: con música, loud: a todo volumen, zero: a cero}
  plan:
    {meet: reunirnos, lunch: almorzar, dinner: cenar, breakfast: desayunar, coffee: tomar un café,
     talk: hablar, come: venir}
  too: {early: temprano, late: tarde}
  we_do:
    {meet: nos reunimos, lunch: almorzamos, dinner: cenamos, breakfast: desayunamos,
     coffee: tomamos un café, talk: hablamos, come: venimos}
  am: {i: estoy, you: estás, we: estamos, third: está, they: están}
  can: {i: puedo, you: puedes, we: podemos, third: puede, they: pueden}
  have: {i: tengo, you: tienes, we: tenemos, third: tiene, they: tienen}
  pronoun: {you: contigo, me: conmigo, us: con nosotros, her: con ella, him: con él,
      them: con ellos}
  away: {trip: de viaje, vacation: de vacaciones, away: fuera, meeting: en una reunión}
  remote:
    {phone: por teléfono, video: por videollamada, online: en línea, here: aquí, there: allí,
     in person: en persona}
  asked: {when: cuándo, time: a qué hora, day: qué día, where: dónde, who: con quién}
  greeting: {hello: hola, morning: buenos días, afternoon: buenas tardes, evening: buenas noches}

spelling:
  '¿ +': ¿
  '\bla para el\b': la del
  '\bla para\b': la de
  # A thing is listed with its article, to which a possessive gives its number and gender.
  '\b(mi|tu) (?:el|la)\b': '\1'
  '\b(mi|tu) l[oa]s\b': '\1s'
  '\bnuestro el\b': nuestro
  '\bnuestro l(a|os|as)\b': 'nuestr\1'
  '\b(tengo|tienes?|tenemos|tienen) (?:el|l(a))\b': '\1 un\2'
