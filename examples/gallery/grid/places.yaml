# Words for where things are. "Nearby" is the eight squares around; a distance counts no diagonals.

targets:
  Units:
    text: {noun: unit(s)}
    value: field
  Squares:
    text: {noun: square(s)}
    value: slots

values:
  general_of:
    params: {side: entity}
    text: $side's general
    value: (field where it is general and it.owner == side)[1]
  your_general: {text: your general, value: general_of(owner)}
  nearby:
    params: {centre: entity}
    text: {noun: unit(s) around $centre}
    value: each(around(centre), it.card)
  nearby_units:
    text: {noun: nearby unit(s)}
    value: nearby(self)
  nearby_squares:
    text: {noun: nearby square(s)}
    value: around(self)
  in_line:
    params: {direction: entity}
    text: {noun: unit(s) in a line from your general in $direction}
    value: each(line(your_general, direction), it.card)
  behind:
    params: {front: entity}
    text: {noun: unit(s) in a line behind $front}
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
    text: {default: $it (has/have) no ally nearby, suffix: with no ally nearby}
    test: not any(nearby(it) where other -> other.owner == it.owner)
