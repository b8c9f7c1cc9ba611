compose:
  _ANSWER:
    true:
      [sí, sip, claro, claro que sí, vale, ok, okay, okey, dale, de acuerdo, está bien, correcto,
       exacto, exactamente, eso es, así es, efectivamente, perfecto, por supuesto, desde luego,
       afirmativo, me parece bien, cómo no, por qué no, sin problema, no hay problema, creo que sí]
    false:
      [no, nop, no gracias, para nada, en absoluto, de ninguna manera, de ningún modo, ni hablar,
       negativo, incorrecto, mejor no, creo que no, claro que no, por supuesto que no,
       desde luego que no, no es correcto, no es así, no es eso, no está bien, no me parece bien,
       no exactamente, no estoy de acuerdo, no vale, no me vale]
    None:
      [no sé, no lo sé, ni idea, no tengo idea, no tengo ni idea, no estoy seguro, no estoy segura,
       no lo tengo claro, no está claro, quizá, quizás, tal vez]
