events:
  Death:
    doc: A card has died. It reads as it last was in play.
    text:
      default: ${card:unit} die(s)
      counted: ${card:unit} that died
    fields: {card: entity}
    takes: after

triggers:
  OnDeath:
    doc: After it dies; heard by the abilities that it last had in play.
    after: Death
    when: event.card == self
  OnDeathOther:
    doc: After another card of any seat dies. The triggerer is that card.
    after: Death
    when: event.card != self
    triggerer: event.card
