extends: ../basket.yaml
grammar: basket.lark
# Those of plurals.
endings: [s, es]
names: {numbered: position, new_count: new, bare_noun: bare_target, whole_basket: every, so_many: fewer}
compose: {_a: 1, _last: 1, _next_to_last: 2}
