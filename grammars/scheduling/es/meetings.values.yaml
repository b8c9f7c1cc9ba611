compose:
  _PLAN:
    "'meet'": [reunirnos, reunirme, reunirte, reunirse, reunir, vernos, verte, verle, quedar,
               juntarnos, encontrarnos, tener una reunión]
    "'lunch'": [comer, almorzar]
    "'dinner'": cenar
    "'breakfast'": desayunar
    "'coffee'": [tomar un café, tomar café]
    "'talk'": [hablar, charlar, platicar]
    "'come'": venir
  _PLAN_NOUN:
    {"'meet'": [reunión, junta], "'lunch'": [comida, almuerzo], "'dinner'": cena,
     "'breakfast'": desayuno, "'coffee'": [café, cafecito], "'talk'": [llamada, charla]}
  plan_verb: "'meet'"
  plan_noun: _PLAN_NOUN
  plan_we: _WE_DO or _PLAN
  _PLAN_WE: {"'meet'": [ver, juntar, encontrar]}
  _WE_DO:
    "'meet'": [nos reunimos, nos vemos, quedamos, nos juntamos, nos encontramos, nos reunamos,
               nos veamos, quedemos, reunámonos, veámonos]
    "'lunch'": [comemos, almorzamos, comemos juntos, comamos, almorcemos]
    "'dinner'": [cenamos, cenamos juntos, cenemos]
    "'breakfast'": [desayunamos, desayunemos]
    "'coffee'": [tomamos un café, tomemos un café]
    "'talk'": [hablamos, hablemos]
  _PRONOUN:
    "'you'": [contigo, con usted, con ustedes, con vosotros, con vos]
    "'me'": conmigo
    "'us'": con nosotros
    "'her'": con ella
    "'him'": con él
    "'them'": [con ellos, con ellas]
  _REMOTE:
    "'phone'": por teléfono
    "'video'": [por videollamada, por videoconferencia, por vídeo]
    "'online'": [en línea, por internet, online]
    "'here'": [aquí, acá]
    "'there'": [allí, allá, ahí]
    "'in person'": en persona
  _AM:
    "'i'": [estoy, estaré, estaría, voy a estar, ando]
    "'you'": [estás, estarás, estarías, estáis, vas a estar]
    "'we'": [estamos, estaremos, vamos a estar]
    "'third'": [está, estará, va a estar]
    "'they'": [están, estarán]
  _CAN:
    "'i'": [puedo, podré, podría, voy a poder, suelo poder]
    "'you'": [puedes, podrás, podrías, podés, podéis]
    "'we'": [podemos, podremos]
    "'third'": [puede, podrá]
    "'they'": [pueden, podrán]
  _HAVE:
    "'i'": [tengo, tendré, ya tengo]
    "'you'": [tienes, tendrás, tendrías, tenéis, tenés]
    "'we'": [tenemos, tendremos]
    "'third'": [tiene, tendrá]
  _TO_WHOM: {"'you'": [te, le, os, les, a ti te, a usted le]}
  _AWAY:
    "'trip'": [de viaje, viajando]
    "'vacation'": de vacaciones
    "'away'": [fuera, fuera de la ciudad, fuera de la oficina]
    "'meeting'": [en una reunión, reunido, reunida]
  negated_plan: true
  must: true
  who_polite: "'you'"
  _too_early: "'early'"
  _too_late: "'late'"
  _when_word: "'when'"
  _hour_word: "'time'"
  _day_word: "'day'"
  _place_word: "'where'"
  _who_word: "'who'"
  _good_morning: "'morning'"
  _good_afternoon: "'afternoon'"
  _good_evening: "'evening'"
  _hello: "'hello'"
  room_number: number(text)
  person: text
  spot: text
  subject: text
  addressee: text
