# What a dialogue reads in a turn besides the domain: each language's basket.yaml extends this.
frames:
  turn: {slots: command, repeatable: all}
rejection: none
ids: [kind]
