# How a game is shown unless it says otherwise. A pack need not have any of these names.

layout: {hands: [hand], price: cost}

log:
  events:
    # The heading of a turn says as much.
    TurnStart: ""
    TurnEnd: ""
    RoundEnd: ""
    Summon: {implied_by: [Play]}
