compose:
  please: true
  negated: true
  _MANNER:
    "'can you'": [can you, could you, would you, will you, can we, could we, can u, you can,
        is it possible to,
        would you mind,
                  can i get you to, help me]
    "'can i'": [can i, could i, may i]
    "'want'": [want to, want, wanna]
    "'would like'": [like to, like, i'd like to, i'd like]
    "'need'": [need to, need, have to, must, gotta, i'll have to, going to have to]
    "'want you'": [want you to, like you to, i'd like you to]
    "'need you'": need you to
    "'how'": [how do i, how can i, how to]
    "'let us'": [let's, let us]
    "'be sure'": [be sure, be sure to, make sure to, make sure you, remember to, don't forget to]
