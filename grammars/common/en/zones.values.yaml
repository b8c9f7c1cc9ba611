# People say "EST" in summer too, so an abbreviation stands for its region, with its changes of clock.
compose:
  _ZONE:
    "'UTC'": [utc, gmt, zulu, greenwich mean time]
    "'America/New_York'": [est, edt]
    "'America/Chicago'": [cst, cdt]
    "'America/Denver'": [mst, mdt]
    "'America/Los_Angeles'": [pst, pdt]
    "'America/Anchorage'": [akst, akdt]
    "'Pacific/Honolulu'": hst
    "'Europe/London'": [bst, british summer time]
    "'Europe/Paris'": [cet, cest]
    "'Europe/Athens'": [eet, eest]
    "'Europe/Moscow'": msk
    "'Asia/Kolkata'": ist
    "'Asia/Singapore'": sgt
    "'Asia/Hong_Kong'": hkt
    "'Asia/Tokyo'": jst
    "'Asia/Seoul'": kst
    "'Australia/Perth'": awst
    "'Australia/Adelaide'": [acst, acdt]
    "'Australia/Sydney'": [aest, aedt]
    "'Pacific/Auckland'": [nzst, nzdt]
    "'Africa/Johannesburg'": sast
    "'America/Sao_Paulo'": brt
    "'Asia/Karachi'": pkt
  _REGION:
    "'America/Halifax'": atlantic
    "'America/New_York'": [eastern, et]
    "'America/Chicago'": [central, ct]
    "'America/Denver'": [mountain, mt]
    "'America/Los_Angeles'": [pacific, pt]
    "'Europe/Paris'": central european
    "'Europe/Athens'": eastern european
  _CITY:
    "'America/New_York'": [new york, east coast, boston]
    "'America/Toronto'": toronto
    "'America/Chicago'": chicago
    "'America/Denver'": denver
    "'America/Phoenix'": arizona
    "'America/Los_Angeles'": [los angeles, la, california, west coast, san francisco, seattle]
    "'America/Anchorage'": alaska
    "'Pacific/Honolulu'": hawaii
    "'America/Mexico_City'": mexico city
    "'America/Sao_Paulo'": sao paulo
    "'Europe/London'": [london, uk]
    "'Europe/Dublin'": dublin
    "'Europe/Paris'": paris
    "'Europe/Berlin'": berlin
    "'Europe/Madrid'": madrid
    "'Europe/Rome'": rome
    "'Europe/Moscow'": moscow
    "'Asia/Dubai'": dubai
    "'Asia/Kolkata'": [india, india standard, delhi, mumbai]
    "'Asia/Singapore'": singapore
    "'Asia/Hong_Kong'": hong kong
    "'Asia/Shanghai'": [beijing, shanghai, china]
    "'Asia/Tokyo'": [tokyo, japan]
    "'Asia/Seoul'": [seoul, korea]
    "'Australia/Sydney'": [sydney, melbourne]
    "'Pacific/Auckland'": [auckland, new zealand]
  _SIGN: {1: plus, -1: minus}

  _offset_hours: hours(number(text))
  _signed_offset: hours(number(text))
  _offset_with_minutes: hours(digits(text, 1)) + minutes(digits(text, 2))
  _iana_name: text
  _east_of_utc: hours(digits(text, 1)) + minutes(digits(text, 2))
  _offset: sum(parts)
  _west_of_utc: _offset * -1
  _offset_from_utc: _west_of_utc or _signed_offset or _offset * _SIGN
  _zone: sum(parts)
  _any_zone: sum(parts)
