compose:
  # A country with several zones stands for that of its capital.
  _PLACE:
    "'Europe/Madrid'": [españa, madrid, barcelona, la península]
    "'Atlantic/Canary'": [canarias, las canarias, las islas canarias]
    "'Europe/London'": [londres, reino unido, inglaterra]
    "'Europe/Paris'": [parís, francia, europa central]
    "'Europe/Lisbon'": [lisboa, portugal]
    "'America/Mexico_City'":
      [méxico, ciudad de méxico, la ciudad de méxico, cdmx, la cdmx, centro de méxico]
    "'America/Guatemala'": guatemala
    "'America/El_Salvador'": el salvador
    "'America/Tegucigalpa'": honduras
    "'America/Managua'": nicaragua
    "'America/Costa_Rica'": costa rica
    "'America/Panama'": panamá
    "'America/Havana'": [cuba, la habana]
    "'America/Santo_Domingo'": [república dominicana, santo domingo]
    "'America/Puerto_Rico'": puerto rico
    "'America/Bogota'": [colombia, bogotá]
    "'America/Caracas'": [venezuela, caracas]
    "'America/Guayaquil'": [ecuador, quito]
    "'America/Lima'": [perú, lima]
    "'America/La_Paz'": [bolivia, la paz]
    "'America/Santiago'": [chile, santiago, santiago de chile]
    "'America/Argentina/Buenos_Aires'": [argentina, buenos aires]
    "'America/Montevideo'": [uruguay, montevideo]
    "'America/Asuncion'": [paraguay, asunción]
    "'America/Sao_Paulo'": [brasil, brasilia, são paulo]
    "'America/New_York'": [este, la costa este, nueva york, miami]
    "'America/Chicago'": chicago
    "'America/Denver'": [la montaña, montaña]
    "'America/Los_Angeles'": [pacífico, la costa oeste, los ángeles, california]
    "'Asia/Tokyo'": [japón, tokio]
    "'Asia/Shanghai'": [china, pekín]
    "'UTC'": greenwich
  _KIND_OF_TIME:
    "'Europe/Madrid'": [española, peninsular, peninsular española]
    "'Atlantic/Canary'": canaria
    "'Europe/Paris'": [central europea, centroeuropea]
    "'America/Mexico_City'": [mexicana, central de méxico]
    "'America/Bogota'": colombiana
    "'America/Caracas'": venezolana
    "'America/Guayaquil'": ecuatoriana
    "'America/Lima'": peruana
    "'America/La_Paz'": boliviana
    "'America/Santiago'": chilena
    "'America/Montevideo'": uruguaya
    "'America/Asuncion'": paraguaya
    "'America/Havana'": cubana
    "'UTC'": [universal, universal coordinado]
  _ZONE_CODE:
    "'UTC'": [utc, gmt]
    "'Europe/Paris'": [cet, cest]
    "'America/New_York'": [et, est, edt]
    "'America/Chicago'": [cst, cdt]
    "'America/Denver'": [mst, mdt]
    "'America/Los_Angeles'": [pt, pst, pdt]
  _OFFSET_SIGN: {1: "+", -1: menos}

  _minus: -1
  _offset_digits: number(text)
  _offset_hours: hours(sum(parts))
  _signed_hours: hours(number(text))
  _offset: _signed_hours or (_OFFSET_SIGN or _minus) * _offset_hours
  _zone: _PLACE or _KIND_OF_TIME or _ZONE_CODE or _offset
