# Sentences written for this domain. Run them with: slotnet test scheduling --language es
# Each is translated by the one at the same place in scheduling.tests.yaml.

- text: Ponme el despertador mañana a las siete menos cuarto de la mañana
  frames:
    - set:
        item.determiner: the
        item.type: alarm
        day.relative: tomorrow
        time: 06:45

- text: Programa un temporizador de hora y media para el asado, por favor
  frames:
    - set:
        item.determiner: a
        item.type: timer
        duration.hours: 1
        duration.minutes: 30
        topic.thing: roast
        please: true

- text: "Pon una alarma de lunes a viernes a las 6 : 20am llamada \"turno B\""
  frames:
    - set:
        item.determiner: a
        item.type: alarm
        day.weekday: monday
        day.through: friday
        time: 06:20
        name.text: turno B

- text: Configura una alarma cada 90 minutos para beber agua
  frames:
    - set:
        item.determiner: a
        item.type: alarm
        every.minutes: 90
        purpose.activity: drink water

- text: No pongas la alarma el 3 de mayo
  frames:
    - not_set:
        negated: true
        item.determiner: the
        item.type: alarm
        day.day_of_month: 3
        day.month: 5

- text: Arranca el cronómetro
  frames:
    - start:
        item.determiner: the
        item.type: stopwatch

- text: Enciende mi alarma del gimnasio
  frames:
    - turn_on:
        item.determiner: my
        item.type: alarm
        item.kind: gym

- text: Desactiva todas las alarmas excepto la de las 7
  frames:
    - turn_off:
        item.determiner: all
        item.type: alarms
        except.item.elliptic: the one
        except.time: 7:00?

- text: Para el cronómetro a los 40 minutos
  frames:
    - stop:
        item.determiner: the
        item.type: timer
        after.length.minutes: 40

- text: Termina la cuenta regresiva
  frames:
    - end:
        item.determiner: the
        item.type: countdown

- text: ¿Podrías silenciar esa alarma?
  frames:
    - silence:
        manner: can you
        item.determiner: that
        item.type: alarm

- text: Descarta la alarma que está sonando
  frames:
    - dismiss:
        item.determiner: the
        item.type: alarm
        item.quality: ringing

- text: Borra el temporizador de 20 minutos
  frames:
    - delete:
        item.determiner: the
        item.type: timer
        item.length.minutes: 20

- text: Anula mis alarmas del próximo fin de semana
  frames:
    - cancel:
        item.determiner: my
        item.type: alarms
        day.which: next
        day.span: weekend

- text: Pon el temporizador del arroz en pausa
  frames:
    - pause:
        item.determiner: the
        item.type: timer
        item.kind: rice

- text: Reanudá el temporizador de yoga
  frames:
    - resume:
        item.determiner: the
        item.type: timer
        item.kind: yoga

- text: Vuelve a iniciar el segundo temporizador
  frames:
    - restart:
        item.determiner: the
        item.quality: second
        item.type: timer

- text: "Aplaza la alarma hasta las 7:15"
  frames:
    - snooze:
        item.determiner: the
        item.type: alarm
        until.time: 7:15?

- text: Repite esta alarma los martes y los jueves
  frames:
    - repeat:
        item.determiner: this
        item.type: alarm
        every.weekday: [tuesday, thursday]

- text: Sáltate la próxima alarma
  frames:
    - skip:
        item.determiner: the
        item.quality: next
        item.type: alarm

- text: Enséña me mis temporizadores pausados
  frames:
    - show:
        item.determiner: my
        item.type: timers
        item.quality: paused

- text: Comprueba el temporizador de la secadora
  frames:
    - check:
        item.determiner: the
        item.type: timer
        item.kind: dryer

- text: Pon el cronómetro a cero
  frames:
    - reset:
        item.determiner: the
        item.type: stopwatch
        mode: zero

- text: "Mueve mi alarma de las 7 a las 7:30"
  frames:
    - change:
        item.determiner: my
        item.type: alarm
        old.time: 7:00?
        new.time: 7:30?

- text: Retrasa mi alarma veinte minutos
  frames:
    - postpone:
        item.determiner: my
        item.type: alarm
        amount.minutes: 20

- text: Adelanta la alarma del lunes media hora
  frames:
    - advance:
        item.determiner: the
        item.type: alarm
        day.weekday: monday
        amount.minutes: 30

- text: "Cambia el nombre de la alarma a \"tren\""
  frames:
    - rename:
        item.determiner: the
        item.type: alarm
        new_name.text: tren

- text: Súmale dos minutos y medio al temporizador del té
  frames:
    - add_time:
        amount.minutes: 2
        amount.seconds: 30
        item.determiner: the
        item.type: timer
        item.kind: tea

- text: Quítale 45 segundos al temporizador
  frames:
    - take_time:
        amount.seconds: 45
        item.determiner: the
        item.type: timer

- text: Quiero que me despiertes dentro de tres cuartos de hora
  frames:
    - wake:
        manner: want you
        delay.minutes: 45

- text: Déjame dormir diez minutos más
  frames:
    - let_sleep:
        duration.minutes: 10
        duration.more: true

- text: Avísame cuando queden 2 minutos en el temporizador
  frames:
    - alert:
        remaining.minutes: 2
        item.determiner: the
        item.type: timer

- text: Recuérdame regar las plantas esta tarde
  frames:
    - remind:
        purpose.activity: water
        purpose.thing: plants
        day.this_period: afternoon

- text: Cronometra mi carrera
  frames:
    - time:
        topic.owner: my
        topic.thing: run

- text: Ya no necesito el temporizador
  frames:
    - not_want:
        negated: true
        manner: need
        item.determiner: the
        item.type: timer

- text: ¿Cuántos minutos le quedan al temporizador de la pizza?
  frames:
    - ask_time_left:
        unit: minutes
        item.determiner: the
        item.type: timer
        item.kind: pizza

- text: ¿Cuánto tiempo lleva el cronómetro?
  frames:
    - ask_elapsed:
        item.determiner: the
        item.type: stopwatch

- text: ¿Cuándo empezó el temporizador?
  frames:
    - ask_start:
        item.determiner: the
        item.type: timer

- text: ¿Para qué es esta alarma?
  frames:
    - ask_purpose:
        item.determiner: this
        item.type: alarm

- text: ¿De cuánto es el temporizador?
  frames:
    - ask_length:
        item.determiner: the
        item.type: timer

- text: a que hora tengo puesta la alarma del domingo
  frames:
    - ask_time:
        item.determiner: the
        item.type: alarm
        day.weekday: sunday

- text: ¿Qué día es la cita?
  frames:
    - ask_day:
        item.determiner: the
        item.type: appointment

- text: ¿Cuándo es mi primera alarma?
  frames:
    - ask_when:
        item.determiner: my
        item.quality: first
        item.type: alarm

- text: ¿Cuándo se acaba el temporizador?
  frames:
    - ask_end:
        item.determiner: the
        item.type: timer

- text: ¿Cómo va mi temporizador?
  frames:
    - ask_status:
        item.determiner: my
        item.type: timer

- text: ¿Dónde es la reunión?
  frames:
    - ask_place:
        item.determiner: the
        item.type: meeting

- text: ¿Quién viene a la reunión?
  frames:
    - ask_who:
        item.determiner: the
        item.type: meeting

- text: ¿Qué temporizadores están en marcha?
  frames:
    - ask_which:
        item.type: timers
        state: running

- text: ¿Cuántas alarmas hay para el sábado?
  frames:
    - ask_count:
        item.type: alarms
        day.weekday: saturday

- text: ¿Hay alguna alarma entre las 6 y las 9?
  frames:
    - ask_any:
        item.determiner: any
        item.type: alarm
        between.time: ['6:00?', '9:00?']

- text: ¿Sigue corriendo el temporizador?
  frames:
    - ask_state:
        still: true
        state: running
        item.determiner: the
        item.type: timer

- text: ¿Por qué no sonó mi alarma?
  frames:
    - ask_why:
        negated: true
        item.determiner: my
        item.type: alarm

- text: buenas tardes soy Marta me gustaría reunirme contigo la semana que viene
  frames:
    - greet:
        greeting: afternoon
    - introduce:
        speaker.person: Marta
    - wish:
        plan: meet
        company.pronoun: you
        day.span: week
        day.which: next

- text: ¿Comemos el 15 de marzo a la una?
  frames:
    - suggest:
        plan: lunch
        day.day_of_month: 15
        day.month: 3
        time: 1:00?

- text: el lunes no me viene bien prefiero el jueves por la tarde
  frames:
    - reject:
        day.weekday: monday
    - prefer:
        day.weekday: thursday
        day.period: afternoon

- text: no puedo el lunes el martes estoy libre de 2 a 4
  frames:
    - not_free:
        negated: true
        who: i
        day.weekday: monday
    - free:
        day.weekday: tuesday
        who: i
        starting.time: 2:00?
        until.time: 4:00?

- text: lo siento el miércoles tengo clase
  frames:
    - apologise
    - busy:
        day.weekday: wednesday
        who: i
        commitment.thing: class

- text: ¿Estás libre mañana después de las cinco?
  frames:
    - ask_free:
        who: you
        day.relative: tomorrow
        after.time: 5:00?

- text: ¿Dónde nos vemos?
  frames:
    - ask_meeting:
        asked: where
        plan: meet

- text: sí el viernes me va bien
  frames:
    - affirm
    - accept:
        day.weekday: friday

- text: entonces quedamos el viernes a las diez en mi oficina gracias adiós
  frames:
    - confirm:
        plan: meet
        day.weekday: friday
        time: 10:00?
        venue.owner: my
        venue.thing: office
    - thank
    - close

- text: De acuerdo, nos vemos el lunes
  frames:
    - agree
    - see_you:
        day.weekday: monday

- text: Hola, ¿cómo estás?
  frames:
    - greet:
        greeting: hello
    - how_are_you

- text: No, ya te oigo, estoy despierta
  frames:
    - deny
    - hear
    - awake

- text: Cuenta atrás de treinta segundos
  frames:
    - mention:
        item.type: countdown
        duration.seconds: 30

- text: ¿Prefieres el lunes o el martes?
  frames:
    - ask_preference:
        day.weekday: [monday, tuesday]
        link: or
