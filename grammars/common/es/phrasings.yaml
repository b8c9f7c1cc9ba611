# How values are said in Spanish. A domain's phrasings add to these, and may replace any.

and: " y "
point: ","

phrases:
  $time: "[{if hour12=1}la|las] {hour12}:{minute}[ {half:$half}]"
  $duration: "[{days:$days} ][{hours:$hours} ][{minutes:$minutes} ][{seconds:$seconds}]"
  $date: "el {day:$number} de {month:$month} de {year:$number}"
  $moment: "{date:$date} a {time:$time}"
  $range: "de {start} a {end}"
  $money: "{amount}[ {currency:$plain}]"
  $lost: '\[sin traducir: {$value:$verbatim}\]'
  $doubt: '\[en duda: {$value:$verbatim}\]'

  $years: "{$value} año<$plural>"
  $months: "{$value} mes[{unless $value=1}es]"
  $weeks: "{$value} semana<$plural>"
  $days: "{$value} día<$plural>"
  $hours: "{$value} hora<$plural>"
  $minutes: "{$value} minuto<$plural>"
  $seconds: "{$value} segundo<$plural>"
  $plural: "[{unless $value=1}s]"

words:
  $half: {1: a.m., 2: p.m.}
  $month:
    {1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio, 7: julio, 8: agosto,
     9: septiembre, 10: octubre, 11: noviembre, 12: diciembre}

spelling:
  '\ba el\b': al
  '\bde el\b': del
  '(?<=m\.)\.': ''

# When this language is translated, the translation says so if one of these words was not read,
# or a word with a digit. The negations are in language.yaml.
vital:
  [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce,
   quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintiuna, veintiún,
   veintidós, veintitrés, veinticuatro, veinticinco, veintiséis, veintisiete, veintiocho,
   veintinueve, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien, ciento,
   doscientos, trescientos, cuatrocientos, quinientos, seiscientos, setecientos, ochocientos,
   novecientos, mil, millón, medio, media, cuarto, mitad, doble, par,
   primer, primero, primera, segunda, tercer, tercero, tercera, último, última,
   segundo, segundos, minuto, minutos, hora, horas, día, días, semana, semanas, mes, meses, año, años,
   am, pm, mediodía, medianoche, mañana, mañanas, tarde, tardes, noche, noches, madrugada,
   hoy, ayer, anoche, anteayer, pasado, pasada, próximo, próxima, finde, diario, diaria, diariamente,
   semanal, mensual, cada, después, cuando, mientras,
   lunes, martes, miércoles, jueves, viernes, sábado, domingo, sábados, domingos,
   enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, setiembre, octubre,
   noviembre, diciembre]
