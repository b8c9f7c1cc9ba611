compose:
  _MORE_OR_LESS:
    "'<'": [menos de, menos que, menor de, menor que, menor a, menores de, menores a, inferior a,
            inferiores a, por debajo de, debajo de, más barato que, más barata que, "<"]
    "'<='": [como mucho, como máximo, máximo, un máximo de, máximo de, máx, a lo sumo, a lo más,
             a lo mucho, cuando mucho, hasta, no más de, nunca más de, no mayor de, no mayor a,
             no mayor que, no superior a, no pase de, no pasen de, sin pasar de, no supere,
             no superen, no exceda, no exceda de, menor o igual a, menor o igual que,
             igual o inferior a, igual o menor a, "<=", ≤]
    "'>'": [más de, más que, mayor de, mayor que, mayor a, mayores de, mayores a, superior a,
            superiores a, por encima de, arriba de, más caro que, más cara que, ">"]
    "'>='": [al menos, por lo menos, cuando menos, como mínimo, como poco, mínimo, un mínimo de,
             mínimo de, no menos de, nunca menos de, no menor de, no menor a, no menor que,
             no inferior a, no baje de, a partir de, desde, mayor o igual a, mayor o igual que,
             igual o superior a, igual o mayor a, ">=", ≥]
  _OR_MORE:
    "'<='": [o menos, como mucho, como máximo, máximo, a lo sumo, cuando mucho, para abajo]
    "'>='": [o más, como mínimo, como poco, mínimo, por lo menos, en adelante, para arriba]
  _SOONER_OR_LATER:
    "'<'": [antes de, antes del, anterior a, anterior al, anteriores a, anteriores al,
            más temprano que]
    "'<='": [hasta, a más tardar, a más tardar a, como muy tarde, como muy tarde a, como tarde,
             como tarde a, no más tarde de, no más tarde del, no después de, no después del]
    "'>'": [después de, después del, luego de, luego del, posterior a, posterior al, posteriores a,
            posteriores al, pasadas, pasada, pasado el, más tarde de, más tarde del]
    "'>='": [desde, a partir de, a partir del, no antes de, no antes del, como muy pronto,
             como muy pronto a, como pronto, como pronto a]
  _ONWARDS:
    "'<='": [o antes, o anterior, a más tardar, como muy tarde, como tarde]
    "'>='": [en adelante, o después, o posterior, o más tarde, como muy pronto, como pronto]
  _HOURS_OF_PART:
    range(time(0), time(6, half=0)): madrugada
    range(time(6, half=0), time(12, half=12)): mañana
    range(time(12, half=12), time(20)): tarde
    range(time(20), time(6, half=0)): noche
  _FEW_HOURS:
    range(time(4, half=0), time(9, half=0)):
      [temprano por la mañana, por la mañana temprano, temprano en la mañana, en la mañana temprano,
       a primera hora de la mañana]
    range(time(9, half=0), time(11, half=0)): a media mañana
    range(time(10, half=0), time(12, half=12)): [a última hora de la mañana, al final de la mañana]
    range(time(13), time(16)): [a la hora de comer, a la hora de la comida]
    range(time(12, half=12), time(14)): [a la hora del almuerzo, a la hora de almorzar]
    range(time(14), time(17)): a primera hora de la tarde
    range(time(16), time(18)): a media tarde
    range(time(18), time(21)): [a última hora de la tarde, al final de la tarde, por la tarde noche]
    range(time(22), time(3, half=0)): [a altas horas de la noche, tarde en la noche]
    range(time(6, half=0), time(20)): [de día, durante el día]
  _NIGHTS_AGO: {1: anoche, 2: [anteanoche, antenoche, antes de anoche]}

  _SCALE: {1000: [mil, k], 1000000: millones}
  _typed_thousands: sum(parts)
  _range_in_thousands: range(_low, _typed_thousands, 1000)
  _prices_in_thousands: range(_low_price, money(_typed_thousands, _CURRENCY or _SYMBOL), 1000)
  _number_bound: bound(number, _MORE_OR_LESS or _OR_MORE)
  _price_bound: bound(money, _MORE_OR_LESS or _OR_MORE)
  _length_bound: bound(duration, _MORE_OR_LESS or _OR_MORE)
  _and_number_bound: _number_bound
  _and_price_bound: _price_bound
  _and_length_bound: _length_bound
  number_range: >-
    _range_in_thousands or range(_low, _high or _count * _SCALE, _SCALE)
    or range(_and_number_bound, _number_bound) or _number_bound
  money_range: >-
    _prices_in_thousands
    or range(_low_price or _priced_low,
             _high_price or _high or money(_count * (_SCALE or _CENT), _CURRENCY or _SYMBOL),
             _SCALE or _CENT)
    or range(_and_price_bound, _price_bound) or _price_bound
  _counts_of_unit: range(_low, _high) * (_time_unit or _NIGHT)
  duration_range: >-
    _counts_of_unit or range(_shortest, _longest)
    or range(_and_length_bound, _length_bound) or _length_bound

  _hour_of_day: _hour_with_h or time(_hour, half=_HOURS)
  _part_of_near_day: >-
    on_day(_HOURS_OF_PART or range(time(20), time(6, half=0)), today - days(_NIGHTS_AGO))
  _hours_in_part: range(time(_earliest, half=_PART_OF_DAY), _latest)
  _time_and_length: lasting(_clear_time, _clock_length)
  _hours_ahead: range(now, elapsed(now, _clock_length or _how_many * _CLOCK_UNIT))
  _hours_past: range(elapsed(now, -1 * (_clock_length or _how_many * _CLOCK_UNIT)), now)
  _bounded_time: bound(_clear_time, _SOONER_OR_LATER or _ONWARDS)
  _and_bounded_time: _bounded_time
  time_range: >-
    range(_earliest, _latest) or range(_and_bounded_time, _bounded_time) or _bounded_time
    or _HOURS_OF_PART or _FEW_HOURS or _time_and_length or _part_of_near_day or _hours_in_part
    or _hours_ahead or _hours_past

  _day_alone: date(day=ordinal_day or cardinal_day)
  _today: today
  _days: range(_first_day or _day_alone, _last_day or _day_with_month)
  _days_of_month: >-
    range(date(_of_year or start_of(_month_from_now), month_number or start_of(_month_from_now),
               _first_number),
          date(day=_last_number))
  _first_weekday: _day_of_week
  _last_weekday: _day_of_week
  _days_of_week: range(nth(_first_weekday, 1, _week), _last_weekday)
  _a_week: weeks(1)
  _week_by_date: step(_a_week or _WEEKEND, _DIRECTION, date)
  _week_from_date: lasting(start_of(date), weeks(1))
  _bounded_days: bound(_limit_day, _SOONER_OR_LATER or _ONWARDS)
  _and_bounded_days: _bounded_days
  _between_days: range(_bounded_days, _and_bounded_days)
  _days_after_date: lasting(end_of(date) + days(1), _calendar_length)
  _days_before_date: lasting(start_of(date), -1 * _calendar_length)
  _stay: lasting(start_of(date), _calendar_length)
  _term: range(today, today + _calendar_length)
  date_range: sum(parts)
