# The frames of the scheduling domain, which every language shares. scheduling.yaml (English) and
# scheduling.es.yaml extend this file, and supply the rules that it names.

slot_sets:
  # A language adds its own rules to these, where it has several for one slot.
  items: [item]
  negations: []
  whos: []
  plans: [plan]
  stills: [still]
  states: [state, finished]
  adverbs: [adverb]

  when: [adverbs, delay, duration, every, day, time, before, after, starting, until, around,
         between, instead_of, in_place_of, times, link, except, ruled_out]
  details: [items, mode, when, relative_to, purpose, topic, name, remaining, ring, recur, company,
            venue]
  command: [details, manner, negated, withdrawn, please]
  question: [details, please]
  occasion: [when, relative_to, direction, company, venue, please]

names: {ruled_out: not, in_place_of: instead_of, withdrawn: negated, that_has: of}

# Nothing that is said twice replaces itself, unless the speaker corrects it.
repeatable: all

# The frames share their slots, so a slot alone tells nothing of what is asked.
default: none

separators: [",", "."]

# A command must not come from a hypothesis that is far less likely than an off-topic one.
nbest: {allow_empty: yes}

frames:
  # Commands. What is commanded is the `item`: an alarm, a timer, a stopwatch or a meeting.
  set:
    evoked_by: <_sets>
    sentences: <_set_sentence>
    slots: [command]
    fallback: [label, clause]
  start:
    evoked_by: <_starts>
    sentences: <_start_sentence>
    slots: [command]
    fallback: [label, clause]
  turn_on:
    evoked_by: <_turns_on>
    sentences: <_turn_on_sentence>
    slots: [command]
    fallback: [label, clause]
  turn_off:
    evoked_by: <_turns_off>
    sentences: <_turn_off_sentence>
    slots: [command]
    fallback: [label, clause]
  stop:
    evoked_by: <_stops>
    sentences: <_stop_sentence>
    slots: [command]
    fallback: [label, clause]
  end:
    evoked_by: <_ends>
    sentences: <_end_sentence>
    slots: [command]
    fallback: [label, clause]
  silence:
    evoked_by: <_silences>
    sentences: <_silence_sentence>
    slots: [command]
    fallback: [label, clause]
  dismiss:
    evoked_by: <_dismisses>
    sentences: <_dismiss_sentence>
    slots: [command]
    fallback: [label, clause]
  delete:
    evoked_by: <_deletes>
    sentences: <_delete_sentence>
    slots: [command]
    fallback: [label, clause]
  cancel:
    evoked_by: <_cancels>
    sentences: <_cancel_sentence>
    slots: [command]
    fallback: [label, clause]
  pause:
    evoked_by: <_pauses>
    sentences: <_pause_sentence>
    slots: [command]
    fallback: [label, clause]
  resume:
    evoked_by: <_resumes>
    sentences: <_resume_sentence>
    slots: [command]
    fallback: [label, clause]
  restart:
    evoked_by: <_restarts>
    sentences: <_restart_sentence>
    slots: [command]
    fallback: [label, clause]
  snooze:
    evoked_by: <_snoozes>
    sentences: <_snooze_sentence>
    slots: [command]
    fallback: [label, clause]
  repeat:
    evoked_by: <_repeats>
    sentences: <_repeat_sentence>
    slots: [command]
    fallback: [label, clause]
  skip:
    evoked_by: <_skips>
    sentences: <_skip_sentence>
    slots: [command]
    fallback: [label, clause]
  show:
    evoked_by: <_shows>
    sentences: <_show_sentence>
    slots: [command]
    fallback: [label, clause]
  check:
    evoked_by: <_checks>
    sentences: <_check_sentence>
    slots: [command]
    fallback: [label, clause]
  reset:
    evoked_by: <_resets>
    sentences: <_reset_sentence>
    slots: [mode, new, command]
    fallback: [label, clause]
  change:
    evoked_by: <_changes>
    sentences: <_change_sentence>
    slots: [old, new, amount, direction, command]
    fallback: [label, clause]
  postpone:
    evoked_by: <_postpones>
    sentences: <_postpone_sentence>
    slots: [old, new, amount, direction, command]
    fallback: [label, clause]
  advance:
    evoked_by: <_advances>
    sentences: <_advance_sentence>
    slots: [old, new, amount, direction, command]
    fallback: [label, clause]
  rename:
    evoked_by: <_renames>
    sentences: <_rename_sentence>
    slots: [command, new_name]
    fallback: [label, clause]
  add_time:
    evoked_by: <_adds_time>
    sentences: <_add_time_sentence>
    slots: [new_total, amount, direction, command]
    fallback: [label, clause]
  take_time:
    evoked_by: <_takes_time>
    sentences: <_take_time_sentence>
    slots: [new_total, amount, direction, command]
    fallback: [label, clause]
  wake:
    evoked_by: <_wakes_me>
    sentences: <_wake_sentence>
    slots: [command]
    fallback: [label, clause]
  let_sleep:
    evoked_by: <_lets_sleep>
    sentences: <_let_sleep_sentence>
    slots: [command]
    fallback: [label, clause]
  alert:
    evoked_by: <_alerts>
    sentences: <_alert_sentence>
    slots: [command]
    fallback: [label, clause]
  remind:
    evoked_by: <_reminds>
    sentences: <_remind_sentence>
    slots: [command]
    fallback: [label, clause]
  time:
    evoked_by: <_times>
    sentences: <_time_sentence>
    slots: [command, timed]
    fallback: [label, clause]
  want:
    evoked_by: <_wants>
    sentences: <_want_sentence>
    slots: [command]
    fallback: [label, clause]

  # Questions about what is set.
  ask_time_left:
    evoked_by: <_asks_time_left>
    sentences: <_ask_time_left_sentence>
    slots: [unit, until_end, ready, question]
    fallback: [label, clause]
  ask_elapsed:
    evoked_by: <_asks_elapsed>
    sentences: <_ask_elapsed_sentence>
    slots: [unit, state, question]
    fallback: [label, clause]
  ask_start:
    evoked_by: <_asks_start>
    sentences: <_ask_start_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_purpose:
    evoked_by: <_asks_purpose>
    sentences: <_ask_purpose_sentence>
    slots: [question]
  ask_length:
    evoked_by: <_asks_length>
    sentences: <_ask_length_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_time:
    evoked_by: <_asks_time>
    sentences: <_ask_time_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_day:
    evoked_by: <_asks_day>
    sentences: <_ask_day_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_when:
    evoked_by: <_asks_when>
    sentences: <_ask_when_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_end:
    evoked_by: <_asks_end>
    sentences: <_ask_end_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_status:
    evoked_by: <_asks_status>
    sentences: <_ask_status_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_place:
    evoked_by: <_asks_place>
    sentences: <_ask_place_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_who:
    evoked_by: <_asks_who>
    sentences: <_ask_who_sentence>
    slots: [question]
    fallback: [label, clause]
  ask_which:
    evoked_by: <_asks_which>
    sentences: <_ask_which_sentence>
    slots: [state, question]
    fallback: [label, clause]
  ask_count:
    evoked_by: <_asks_count>
    sentences: <_ask_count_sentence>
    slots: [state, question]
    fallback: [label, clause]
  ask_any:
    evoked_by: <_asks_any>
    sentences: <_ask_any_sentence>
    slots: [state, negations, question]
    fallback: [label, clause]
  ask_state:
    evoked_by: <_asks_state>
    sentences: <_ask_state_sentence>
    slots: [states, stills, negations, question]
    fallback: [label, clause]
  ask_why:
    evoked_by: <_asks_why>
    sentences: <_ask_why_sentence>
    slots: [negations, question]
    fallback: [label, clause]

  # Arranging to meet.
  suggest:
    evoked_by: <_suggests>
    sentences: <_suggest_sentence>
    slots: [plans, occasion]
  wish:
    evoked_by: <_wishes>
    sentences: <_wish_sentence>
    slots: [must, plan, negations, occasion]
  prefer:
    evoked_by: <_prefers>
    sentences: <_prefer_sentence>
    slots: [plan, negations, occasion]
  accept:
    evoked_by: <_accepts>
    sentences: <_accept_sentence>
    slots: [occasion]
  reject:
    evoked_by: <_rejects>
    sentences: <_reject_sentence>
    slots: [too, occasion]
  free:
    evoked_by: <_is_free>
    sentences: <_free_sentence>
    slots: [whos, subject, negations, plan, occasion]
  busy:
    evoked_by: <_is_busy>
    sentences: <_busy_sentence>
    slots: [whos, subject, negations, away, commitment, occasion]
  ask_free:
    evoked_by: <_asks_free>
    sentences: <_ask_free_sentence>
    slots: [whos, negations, plan, occasion]
  ask_preference:
    evoked_by: <_asks_preference>
    sentences: <_ask_preference_sentence>
    slots: [plan, occasion]
  ask_meeting:
    evoked_by: <_asks_meeting_time>
    sentences: <_ask_meeting_sentence>
    slots: [asked, plans, occasion]
  confirm:
    evoked_by: <_confirms>
    sentences: <_confirm_sentence>
    slots: [items, plans, occasion]
  see_you:
    evoked_by: <_sees_you>
    sentences: <_see_you_sentence>
    slots: [occasion]

  # Courtesies and short answers.
  greet:
    evoked_by: <_greets>
    sentences: <_greet_sentence>
    slots: [greeting, addressee]
  introduce:
    evoked_by: <_introduces>
    sentences: <_introduce_sentence>
    slots: [speaker]
  how_are_you: {evoked_by: <_how_are_you>, sentences: <_how_are_you>}
  thank: {evoked_by: <_thanks>, sentences: <_thanks>}
  apologise: {evoked_by: <_apology>, sentences: <_apology>}
  close: {evoked_by: <_farewell>, sentences: <_farewell>}
  agree: {evoked_by: <_agrees>, sentences: <_agrees>}
  affirm: {evoked_by: <_yes>, sentences: <_yes>}
  deny: {evoked_by: <_no>, sentences: <_no>}
  hear: {evoked_by: <_hears_it>, sentences: <_hears_it>}
  awake: {evoked_by: <_is_awake>, sentences: <_is_awake>}

  # A phrase with no verb: "an alarm for seven", "Tuesday at three".
  mention:
    evoked_by: <_mentions>
    sentences: <_mention_sentence>
    slots: [question, state]
    fallback: [label, clause]
