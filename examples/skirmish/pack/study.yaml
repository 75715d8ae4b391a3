studies:
  even:
    doc: The decks are even for the default bot, `random`.
    matches: [wolves_mages, wolves_knights, mages_knights]
    goal: {win_rate: 0.5, within: 0.02}
    tune:
      grail.needed: [4, 6]
      grail.hp: [2, 7]
      shield_bearer.hp: [3, 4]
      gate_warden.hp: [3, 5]
      abbess.attack: [2, 4]
      quartermaster.attack: [3, 5]
      marshal.attack: [3, 5]
      gargoyle.attack: [2, 3]
      archivist.attack: [3, 4]
      archivist.hp: [4, 6]
      bramble_boar.attack: [3, 4]
      bramble_boar.hp: [4, 6]
  even_for_greedy_too:
    doc: What helps `random` against the knights helps `greedy` too, which needs no help. So its margin is wide.
    extends: even
    bots:
      random: {}
      greedy: {within: 0.2}
