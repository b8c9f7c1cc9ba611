# The frames of the scheduling domain, which every language shares. scheduling.yaml (English) and
# scheduling.es.yaml extend this file, and supply the rules that it names.

slot_sets:
  # A language adds its own rules to these, where it has several for one slot.
  items: [item]
  negations: []
  whos: []
  labels: [label]
  plans: [plan]
  stills: [still]
  states: [state, finished]
  adverbs: [adverb]

  when: [adverbs, delay, duration, every, day, time, before, after, starting, until, around,
         between, instead_of, in_place_of, times, link, except, ruled_out]
  details: [items, mode, when, relative_to, purpose, topic, name, remaining, ring, recur, company,
            venue]
  command: [details, reason, manner, negated, withdrawn, please]
  question: [details, please]
  occasion: [when, relative_to, direction, company, venue, please]

names: {ruled_out: not, in_place_of: instead_of, withdrawn: negated, refusal: negated,
        that_has: of, reason: clause, reason_text: text, consequence: conjunction}

# Nothing that is said twice replaces itself, unless the speaker corrects it.
repeatable: all

# The frames share their slots, so a slot alone tells nothing of what is asked.
default: none

separators: [",", "."]

# A Good precise parse skips one word at most. Two are often a clause of their own, as "but keep" is.
precise: {penalty: 1.1}

# A command must not come from a hypothesis that is far less likely than an off-topic one.
nbest: {allow_empty: yes}

frames:
  # Commands. What is commanded is the `item`: an alarm, a timer, a stopwatch or a meeting.
  set:
    evoked_by: <_sets>
    sentences: <_set_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  start:
    evoked_by: <_starts>
    sentences: <_start_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  turn_on:
    evoked_by: <_turns_on>
    sentences: <_turn_on_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  turn_off:
    evoked_by: <_turns_off>
    sentences: <_turn_off_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  stop:
    evoked_by: <_stops>
    sentences: <_stop_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  end:
    evoked_by: <_ends>
    sentences: <_end_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  silence:
    evoked_by: <_silences>
    sentences: <_silence_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  dismiss:
    evoked_by: <_dismisses>
    sentences: <_dismiss_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  delete:
    evoked_by: <_deletes>
    sentences: <_delete_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  cancel:
    evoked_by: <_cancels>
    sentences: <_cancel_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  pause:
    evoked_by: <_pauses>
    sentences: <_pause_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  resume:
    evoked_by: <_resumes>
    sentences: <_resume_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  restart:
    evoked_by: <_restarts>
    sentences: <_restart_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  snooze:
    evoked_by: <_snoozes>
    sentences: <_snooze_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  repeat:
    evoked_by: <_repeats>
    sentences: <_repeat_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  skip:
    evoked_by: <_skips>
    sentences: <_skip_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  show:
    evoked_by: <_shows>
    sentences: <_show_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  check:
    evoked_by: <_checks>
    sentences: <_check_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  reset:
    evoked_by: <_resets>
    sentences: <_reset_sentence>
    slots: [mode, new, command]
    fallback: [label, clause]
    negated_by: negated
  change:
    evoked_by: <_changes>
    sentences: <_change_sentence>
    slots: [old, new, amount, direction, command]
    fallback: [label, clause]
    negated_by: negated
  postpone:
    evoked_by: <_postpones>
    sentences: <_postpone_sentence>
    slots: [old, new, amount, direction, command]
    fallback: [label, clause]
    negated_by: negated
  advance:
    evoked_by: <_advances>
    sentences: <_advance_sentence>
    slots: [old, new, amount, direction, command]
    fallback: [label, clause]
    negated_by: negated
  rename:
    evoked_by: <_renames>
    sentences: <_rename_sentence>
    slots: [command, new_name]
    fallback: [label, clause]
    negated_by: negated
  add_time:
    evoked_by: <_adds_time>
    sentences: <_add_time_sentence>
    slots: [new_total, amount, direction, command]
    fallback: [label, clause]
    negated_by: negated
  take_time:
    evoked_by: <_takes_time>
    sentences: <_take_time_sentence>
    slots: [new_total, amount, direction, command]
    fallback: [label, clause]
    negated_by: negated
  wake:
    evoked_by: <_wakes_me>
    sentences: <_wake_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  let_sleep:
    evoked_by: <_lets_sleep>
    sentences: <_let_sleep_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  alert:
    evoked_by: <_alerts>
    sentences: <_alert_sentence>
    slots: [command]
    fallback: [label, clause]
    negated_by: negated
  remind:
    evoked_by: <_reminds>
    sentences: <_remind_sentence>
    slots: [command]
    fallback: [labels, clause]
    negated_by: negated
  time:
    evoked_by: <_times>
    sentences: <_time_sentence>
    slots: [command, timed]
    fallback: [label, clause]
    negated_by: negated
  want:
    evoked_by: <_wants>
    sentences: <_want_sentence>
    slots: [command, refusal]
    fallback: [label, clause]
    negated_by: negated

  # Questions about what is set. A negation leaves one the same question, so it keeps its name.
  ask_time_left:
    evoked_by: <_asks_time_left>
    sentences: <_ask_time_left_sentence>
    slots: [unit, until_end, ready, question, timed]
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
    slots: [plans, negations, occasion]
    negated_by: negations
  wish:
    evoked_by: <_wishes>
    sentences: <_wish_sentence>
    slots: [must, plan, negations, occasion]
    negated_by: negations
  prefer:
    evoked_by: <_prefers>
    sentences: <_prefer_sentence>
    slots: [plan, negations, occasion]
    negated_by: negations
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
    slots: [whos, subject, negations, plans, occasion]
    negated_by: negations
  busy:
    evoked_by: <_is_busy>
    sentences: <_busy_sentence>
    slots: [whos, subject, negations, away, commitment, occasion]
    negated_by: negations
  ask_free:
    evoked_by: <_asks_free>
    sentences: <_ask_free_sentence>
    slots: [whos, subject, negations, plans, occasion]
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
    fallback: [labels, clause]
