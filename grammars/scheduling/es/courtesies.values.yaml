compose:
  please: true
  negated: true
  negated_state: true
  _MANNER:
    "'can you'": [puedes, puede, podés, podrías, podría, podrás, pudieras, puede usted,
        podría usted,
                  te importaría, serías tan amable de, es posible, sería posible, se puede,
                      se pueden,
                  puedo hacer que, puedes ayudarme a, ayúdame a, ayuda me a, quieres, podemos, podríamos,
                  puedo pedirte que, te importa]
    "'can i'": [puedo]
    "'want'": [quiero, deseo, quería]
    "'would like'": [me gustaría, quisiera, querría, me encantaría]
    "'need'": [necesito, tengo que, debo, necesitamos, hay que, me hace falta, necesitaría, preciso,
               ocupo, voy a necesitar, necesito de, tenemos que, hace falta,
               voy a tener que, vamos a tener que, tendré que]
    "'want you'": [quiero que, me gustaría que, quisiera que, te pido que, deseo que]
    "'need you'": [necesito que, necesitamos que, hace falta que, es necesario que]
    "'how'": [cómo, como puedo, cómo puedo, cómo se]
    "'let us'": [vamos a, voy a]
    "'be sure'": [asegúrate de, asegúrate de que, asegúrese de, no olvides, no te olvides de,
                  no se te olvide, que no se te olvide, no te olvides,
                  acuérdate de, asegúra te de, asegúra te de que]
