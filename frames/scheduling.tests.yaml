# The translations of scheduling.es.tests.yaml, in order. Run them with: slotnet test scheduling

- text: "Set the alarm for tomorrow at 6:45 am."
  frames:
    - set:
        item.determiner: the
        item.type: alarm
        day.relative: tomorrow
        time: 06:45

- text: Set a timer for 1 hour 30 minutes for the roast, please.
  frames:
    - set:
        item.determiner: a
        item.type: timer
        duration.hours: 1
        duration.minutes: 30
        topic.thing: roast
        please: true

- text: "Set an alarm for Monday through Friday at 6:20 am called \"turno B\"."
  frames:
    - set:
        item.determiner: a
        item.type: alarm
        day.weekday: monday
        day.through: friday
        time: 06:20
        name.text: turno B

- text: Set an alarm every 90 minutes to drink water.
  frames:
    - set:
        item.determiner: a
        item.type: alarm
        every.minutes: 90
        purpose.activity: drink water

- text: Don't set the alarm for May 3rd.
  frames:
    - not_set:
        negated: true
        item.determiner: the
        item.type: alarm
        day.month: 5
        day.day_of_month: 3

- text: Start the stopwatch.
  frames:
    - start:
        item.determiner: the
        item.type: stopwatch

- text: Turn on my gym alarm.
  frames:
    - turn_on:
        item.determiner: my
        item.kind: gym
        item.type: alarm

- text: "Turn off all the alarms except the one for 7:00."
  frames:
    - turn_off:
        item.determiner: all
        item.type: alarms
        except.item.elliptic: the one
        except.time: 7:00?

- text: Stop the timer after 40 minutes.
  frames:
    - stop:
        item.determiner: the
        item.type: timer
        after.length.minutes: 40

- text: End the countdown.
  frames:
    - end:
        item.determiner: the
        item.type: countdown

- text: Can you silence that alarm?
  frames:
    - silence:
        manner: can you
        item.determiner: that
        item.type: alarm

- text: Dismiss the ringing alarm.
  frames:
    - dismiss:
        item.determiner: the
        item.quality: ringing
        item.type: alarm

- text: Delete the 20-minute timer.
  frames:
    - delete:
        item.determiner: the
        item.length.minutes: 20
        item.type: timer

- text: Cancel my alarms for next weekend.
  frames:
    - cancel:
        item.determiner: my
        item.type: alarms
        day.which: next
        day.span: weekend

- text: Pause the rice timer.
  frames:
    - pause:
        item.determiner: the
        item.kind: rice
        item.type: timer

- text: Resume the yoga timer.
  frames:
    - resume:
        item.determiner: the
        item.kind: yoga
        item.type: timer

- text: Restart the second timer.
  frames:
    - restart:
        item.determiner: the
        item.quality: second
        item.type: timer

- text: "Snooze the alarm until 7:15."
  frames:
    - snooze:
        item.determiner: the
        item.type: alarm
        until.time: 7:15?

- text: Repeat this alarm every Tuesday and Thursday.
  frames:
    - repeat:
        item.determiner: this
        item.type: alarm
        every.weekday: [tuesday, thursday]

- text: Skip the next alarm.
  frames:
    - skip:
        item.determiner: the
        item.quality: next
        item.type: alarm

- text: Show me my paused timers.
  frames:
    - show:
        item.determiner: my
        item.quality: paused
        item.type: timers

- text: Check the dryer timer.
  frames:
    - check:
        item.determiner: the
        item.kind: dryer
        item.type: timer

- text: Reset the stopwatch to zero.
  frames:
    - reset:
        item.determiner: the
        item.type: stopwatch
        mode: zero

- text: "Change my alarm from 7:00 to 7:30."
  frames:
    - change:
        item.determiner: my
        item.type: alarm
        old.time: 7:00?
        new.time: 7:30?

- text: Push back my alarm by 20 minutes.
  frames:
    - postpone:
        item.determiner: my
        item.type: alarm
        amount.minutes: 20

- text: Move up the alarm for Monday by 30 minutes.
  frames:
    - advance:
        item.determiner: the
        item.type: alarm
        day.weekday: monday
        amount.minutes: 30

- text: "Rename the alarm to \"tren\"."
  frames:
    - rename:
        item.determiner: the
        item.type: alarm
        new_name.text: tren

- text: Add 2 minutes 30 seconds to the tea timer.
  frames:
    - add_time:
        amount.minutes: 2
        amount.seconds: 30
        item.determiner: the
        item.kind: tea
        item.type: timer

- text: Subtract 45 seconds from the timer.
  frames:
    - take_time:
        amount.seconds: 45
        item.determiner: the
        item.type: timer

- text: I want you to wake me up in 45 minutes.
  frames:
    - wake:
        manner: want you
        delay.minutes: 45

- text: Let me sleep for another 10 minutes.
  frames:
    - let_sleep:
        duration.more: true
        duration.minutes: 10

- text: Let me know when there are 2 minutes left on the timer.
  frames:
    - alert:
        remaining.minutes: 2
        item.determiner: the
        item.type: timer

- text: Remind me to water the plants this afternoon.
  frames:
    - remind:
        purpose.activity: water
        purpose.thing: plants
        day.this_period: afternoon

- text: Time my run.
  frames:
    - time:
        topic.owner: my
        topic.thing: run

- text: I don't need the timer.
  frames:
    - not_want:
        negated: true
        manner: need
        item.determiner: the
        item.type: timer

- text: How many minutes are left on the pizza timer?
  frames:
    - ask_time_left:
        unit: minutes
        item.determiner: the
        item.kind: pizza
        item.type: timer

- text: How much time has passed on the stopwatch?
  frames:
    - ask_elapsed:
        item.determiner: the
        item.type: stopwatch

- text: When did the timer start?
  frames:
    - ask_start:
        item.determiner: the
        item.type: timer

- text: What is this alarm for?
  frames:
    - ask_purpose:
        item.determiner: this
        item.type: alarm

- text: How long is the timer set for?
  frames:
    - ask_length:
        item.determiner: the
        item.type: timer

- text: What time is the alarm for Sunday set for?
  frames:
    - ask_time:
        item.determiner: the
        item.type: alarm
        day.weekday: sunday

- text: What day is the appointment?
  frames:
    - ask_day:
        item.determiner: the
        item.type: appointment

- text: When is my first alarm?
  frames:
    - ask_when:
        item.determiner: my
        item.quality: first
        item.type: alarm

- text: When will the timer end?
  frames:
    - ask_end:
        item.determiner: the
        item.type: timer

- text: What is the status of my timer?
  frames:
    - ask_status:
        item.determiner: my
        item.type: timer

- text: Where is the meeting?
  frames:
    - ask_place:
        item.determiner: the
        item.type: meeting

- text: Who is coming to the meeting?
  frames:
    - ask_who:
        item.determiner: the
        item.type: meeting

- text: Which timers are running?
  frames:
    - ask_which:
        item.type: timers
        state: running

- text: How many alarms do I have for Saturday?
  frames:
    - ask_count:
        item.type: alarms
        day.weekday: saturday

- text: "Do I have any alarm between 6:00 and 9:00?"
  frames:
    - ask_any:
        item.determiner: any
        item.type: alarm
        between.time: ['6:00?', '9:00?']

- text: Is the timer still running?
  frames:
    - ask_state:
        item.determiner: the
        item.type: timer
        still: true
        state: running

- text: Why didn't my alarm go off?
  frames:
    - ask_why:
        negated: true
        item.determiner: my
        item.type: alarm

- text: Good afternoon. This is Marta. I would like to meet with you next week.
  frames:
    - greet:
        greeting: afternoon
    - introduce:
        speaker.person: Marta
    - wish:
        plan: meet
        company.pronoun: you
        day.which: next
        day.span: week

- text: "Shall we have lunch on March 15th at 1:00?"
  frames:
    - suggest:
        plan: lunch
        day.month: 3
        day.day_of_month: 15
        time: 1:00?

- text: Monday doesn't work for me. I would prefer Thursday afternoon.
  frames:
    - reject:
        day.weekday: monday
    - prefer:
        day.weekday: thursday
        day.period: afternoon

- text: "I am not free on Monday. I am free on Tuesday from 2:00 until 4:00."
  frames:
    - not_free:
        who: i
        negated: true
        day.weekday: monday
    - free:
        who: i
        day.weekday: tuesday
        starting.time: 2:00?
        until.time: 4:00?

- text: I'm sorry. I have class on Wednesday.
  frames:
    - apologise
    - busy:
        who: i
        commitment.thing: class
        day.weekday: wednesday

- text: "Are you free tomorrow after 5:00?"
  frames:
    - ask_free:
        who: you
        day.relative: tomorrow
        after.time: 5:00?

- text: Where shall we meet?
  frames:
    - ask_meeting:
        asked: where
        plan: meet

- text: Yes. Friday works for me.
  frames:
    - affirm
    - accept:
        day.weekday: friday

- text: "So we will meet on Friday at 10:00 in my office. Thank you. Goodbye."
  frames:
    - confirm:
        plan: meet
        day.weekday: friday
        time: 10:00?
        venue.owner: my
        venue.thing: office
    - thank
    - close

- text: Okay. See you on Monday.
  frames:
    - agree
    - see_you:
        day.weekday: monday

- text: Hello. How are you?
  frames:
    - greet:
        greeting: hello
    - how_are_you

- text: No. I hear you. I'm awake.
  frames:
    - deny
    - hear
    - awake

- text: Countdown for 30 seconds.
  frames:
    - mention:
        item.type: countdown
        duration.seconds: 30

- text: Do you prefer Monday or Tuesday?
  frames:
    - ask_preference:
        day.weekday: [monday, tuesday]
        link: or
