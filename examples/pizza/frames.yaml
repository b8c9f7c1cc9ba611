grammar: pizza.lark
frames:
  order:
    slots: [pizza, drink]
    repeatable: all
    shared: [_for_all]
  pizza:
    evoked_by: <_pizza>
    started_by: [<number>]
    slots: [number, size, topping, style, _unwanted]
    repeatable: [topping, style, _unwanted]
    defaults: {number: 1}
  drink:
    started_by: [<number>]
    slots: [number, size, type, container]
    required: type
    defaults: {number: 1}
negators: [hold, hold off on, minus, omit, remove, take off]
scope_words: [add, adding, putting, include, including, order, you, care]
related_words:
  - pizza pie order ordering place love like top topping toppings crust style size drink drinks soda
endings: [s, es]
compose: {_one: 1}
lists:
  _TOPPING: lists/toppings.txt
  _CRUST: lists/crusts.txt
  _STYLE: lists/styles.txt
  _DRINK: lists/drinks.txt
  _CONTAINER: {bottle: [bottles], can: [cans]}
  _SIZE:
    - small
    - medium
    - large: [big]
    - extra large: [xl]
    - regularsize: [regular]
    - party size: [party, party sized]
    - lunch size: [lunch, lunch sized]
    - personal size: [personal, personal sized]
  _QUANTITY:
    extra: [more, additional, double, heavy, a lot, a whole lot, lots, a bunch, a whole bunch, plenty]
    light: [easy, little, a little, a little bit, a bit, a tiny bit, a drizzle, less]
