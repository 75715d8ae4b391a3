game:
  format: 1
  name: Arden
  doc: >-
    The card combat of Project Arden by Mini Game Dev, rebuilt from its author's account.
    Nearly every number and card is our own.
  max_turns: 400
  meta:
    terminal:
      names: {ap: AP, effort: AP to execute, wait: to wait, build: to build}
      show: [hero]

matches:
  guardian_artisan:
    first: random
    p1: &guardian {deck: guardian, hero: [bulwark], accuracy: 80, bot: tags}
    p2: &artisan {deck: artisan, hero: [tinker], accuracy: 85, bot: tags}
  guardian_smasher:
    first: random
    p1: *guardian
    p2: &smasher {deck: smasher, hero: [headbutt], accuracy: 75, strength: 1, bot: tags}
  artisan_smasher:
    first: random
    p1: *artisan
    p2: *smasher
