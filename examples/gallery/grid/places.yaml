# Words for where things are.

targets:
  Units:
    text: {noun: unit(s)}
    value: field
  AllSlots:
    extends: AllSlots
    text: {noun: square(s)}

values:
  general_of:
    params: {side: entity}
    text: $side's general
    value: (field where it is general and it.owner == side)[1]
  your_general: {text: your general, value: general_of(owner)}
  units_around:
    params: {centre: entity}
    value: each(around(centre), it.card)
  units_in_line:
    params: {direction: entity}
    text: all units in a straight line from your general in that direction
    value: each(line(your_general, direction), it.card)
  units_behind:
    params: {front: entity}
    text: {noun: unit(s) in a straight line behind $front}
    value: each(line(self, front), it.card) where it != front
  distance_from_general:
    params: {unit: entity}
    text: $unit's distance from your general
    value: distance(your_general, unit)

conditions:
  is_close:
    params: {squares: int}
    text: {suffix: within $squares square(s) of your general}
    test: distance(your_general, it) <= squares
  is_in_sight:
    text: {suffix: in a clear line from your general}
    test: any(line(your_general, it)) and not any(each(between(your_general, it), it.card))
  is_alone:
    text: {default: $it (has/have) no ally around it, suffix: with no ally around it}
    test: not any(units_around(it) where other -> other.owner == it.owner)
