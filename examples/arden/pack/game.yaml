game:
  format: 1
  name: Arden
  doc: >-
    The card combat of Project Arden by Mini Game Dev, rebuilt from its author's account.
    Nearly every number and card is our own.
  max_turns: 400
  meta:
    how_to_play: >-
      Bring the other hero from 100 HP to 0. Each turn you have 4 AP. A draw takes 1,
      and playing a card takes the number in its corner. A skill or a construct does nothing until
      you execute it from your field, which takes AP again and one of its charges. Any card may miss.
    heroes:
      Artisan: The Artisan builds constructs, and protects them until they fire.
      Guardian: The Guardian strikes from behind shields, and heals.
      Smasher: The Smasher deals heavy blows and stuns, and pays for them in recoil.
    terminal:
      names: {wait: to wait, build: to build, effort: AP/use}
      first: [hp, ap, shield, build, wait, charges]
      show: [hero]

matches:
  guardian_artisan:
    first: random
    p1: &guardian {name: Guardian, deck: guardian, hero: [bulwark], accuracy: 80, bot: tags}
    p2: &artisan {name: Artisan, deck: artisan, hero: [tinker], accuracy: 85, bot: tags}
  guardian_smasher:
    first: random
    p1: *guardian
    p2: &smasher {name: Smasher, deck: smasher, hero: [headbutt], accuracy: 75, strength: 1, bot: tags}
  artisan_smasher:
    first: random
    p1: *artisan
    p2: *smasher
