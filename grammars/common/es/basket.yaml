extends: ../basket.yaml
language: es
grammar: basket.lark
# Those of plurals.
endings: [s, es]
names: {numbered: position, new_count: new, bare_noun: bare_target, whole_basket: every, joined_target: target, pronoun_in: pronoun, plural_in: plural}
compose: {_a: 1, _first_ones: 1, _last: 1, _next_to_last: 2}
