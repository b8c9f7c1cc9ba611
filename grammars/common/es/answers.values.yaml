compose:
  _ASSENT: {true: [correcto, exacto, cierto, de acuerdo, perfecto]}
  _dissent: false
  _ANSWER:
    true:
      [sí, sip, claro, claro que sí, vale, ok, okay, okey, dale, está bien,
       exactamente, eso es, así es, efectivamente, por supuesto, desde luego,
       afirmativo, me parece bien, cómo no, por qué no, sin problema, no hay problema, creo que sí]
    false:
      [no, nop, no gracias, para nada, en absoluto, de ninguna manera, de ningún modo, ni hablar,
       negativo, incorrecto, mejor no, creo que no, claro que no, por supuesto que no,
       desde luego que no, no es así, no es eso, no exactamente, no vale, no me vale]
    None:
      [no sé, no lo sé, ni idea, no tengo idea, no tengo ni idea, no estoy seguro, no estoy segura,
       no lo tengo claro, no está claro, quizá, quizás, tal vez]
