# Where countries differ, the day is that of the United States. With a weekday, a date moves on to
# it: Thanksgiving is the first Thursday from the 22nd on.
compose:
  _OF_ELSEWHERE:
    "'elsewhere'":
      [lunar, orthodox, jewish, islamic, hindu, persian, chinese, korean, vietnamese, thai, greek,
       russian, indian, mexican, brazilian, french, german, british, uk, australian]
  _HOLIDAY:
    date(month=1, day=1): [new year's, new year]
    date(month=1, day=6): [epiphany, three kings day]
    date(month=1, day=7): orthodox christmas
    date(month=1, day=15, weekday=1):
      [martin luther king day, martin luther king jr day, mlk day, mlk jr day]
    date(month=1, day=25): burns night
    date(month=1, day=26): australia day
    date(month=2, day=2): groundhog day
    date(month=2, day=14): [valentine's, valentine day, st valentine's, saint valentine's]
    date(month=2, day=15, weekday=1): [presidents day, president's day, washington's birthday]
    date(month=3, day=1): [st david's day, saint david's day]
    date(month=3, day=8): [international women's day, women's day]
    date(month=3, day=17): [st patrick's, saint patrick's, st patrick day, saint patrick day,
                            st paddy's]
    date(month=4, day=1): [april fools, april fool's]
    date(month=4, day=22): earth day
    date(month=4, day=23): [st george's day, saint george's day]
    date(month=4, day=25): anzac day
    date(month=5, day=1): [may day, international workers day, workers day]
    date(month=5, day=5): cinco de mayo
    date(month=5, day=8, weekday=7): mother's day
    date(month=5, day=18, weekday=1): victoria day
    date(month=5, day=25, weekday=1): memorial day
    date(month=6, day=14): flag day
    date(month=6, day=15, weekday=7): father's day
    date(month=6, day=19): juneteenth
    date(month=7, day=1): canada day
    date(month=7, day=4): independence day
    date(month=7, day=14): bastille day
    date(month=9, day=1, weekday=1): [labor day, labour day]
    date(month=10, day=8, weekday=1): [columbus day, indigenous peoples day, canadian thanksgiving]
    date(month=10, day=31): [halloween, hallowe'en, all hallows eve]
    date(month=11, day=1): all saints day
    date(month=11, day=2): all souls day
    date(month=11, day=2, weekday=2): election day
    date(month=11, day=5): [guy fawkes night, guy fawkes day, bonfire night]
    date(month=11, day=11): [veterans day, veteran's day, remembrance day, armistice day]
    date(month=11, day=22, weekday=4): thanksgiving
    date(month=11, day=23, weekday=5): black friday
    date(month=11, day=26, weekday=1): cyber monday
    date(month=11, day=30): [st andrew's day, saint andrew's day]
    date(month=12, day=24): [christmas eve, xmas eve]
    date(month=12, day=25): [christmas, xmas]
    date(month=12, day=26): [boxing day, st stephen's day]
    date(month=12, day=31): [new year's eve, new year eve, nye, hogmanay]

    date(easter=-47): [shrove tuesday, mardi gras, pancake day, fat tuesday]
    date(easter=-46): ash wednesday
    date(easter=-21): mothering sunday
    date(easter=-7): palm sunday
    date(easter=-3): [maundy thursday, holy thursday]
    date(easter=-2): good friday
    date(easter=-1): [holy saturday, easter saturday, easter eve]
    date(easter=0): [easter, easter sunday]
    date(easter=1): easter monday
    date(easter=39): [ascension day, ascension thursday]
    date(easter=49): [pentecost, whit sunday, whitsun]
    date(easter=50): [whit monday, pentecost monday]
    date(easter=56): trinity sunday

  _holiday: _HOLIDAY
