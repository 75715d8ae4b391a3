deck_rules:
  size: 30
  copies: 2
  no_tokens:
    each: it is not token
    text: $card is made by another card, and cannot be in a deck
  characters:
    only: it is character
    size: {min: 10}

decks:
  wolves:
    - {card: cub, count: 2}
    - yearling
    - ghost_wolf
    - {card: howler, count: 2}
    - {card: moon_runner, count: 2}
    - marsh_adder
    - carrion_crow
    - lone_wolf
    - {card: den_mother, count: 2}
    - thicket_stalker
    - pouncer
    - pack_elder
    - alpha
    - go_for_the_throat
    - bramble_boar
    - grove_keeper
    - old_scar
    - winter_king
    - scent_trail
    - second_wind
    - run_down
    - full_moon
    - cull
    - nettle_cloud
    - snare
    - bone_collar
  mages:
    - apprentice
    - stargazer
    - scribe
    - archmage
    - flame_adept
    - tutor
    - {card: gargoyle, count: 2}
    - echo_weaver
    - archivist
    - phoenix
    - storm_giant
    - mana_well
    - burning_lens
    - spark
    - crescendo
    - research
    - ember_storm
    - wild_surge
    - last_gambit
    - frost_ring
    - blind_casting
    - fireball
    - recollect
    - arc_lightning
    - toadify
    - beguile
    - inferno
    - veto
    - mirror_trap
  knights:
    - squire
    - reliquary
    - shield_bearer
    - hospitaller
    - chaplain
    - penitent
    - standard_bearer
    - sapper
    - veteran
    - champion
    - smith
    - inquisitor
    - censor
    - gate_warden
    - jailer
    - abbess
    - quartermaster
    - marshal
    - ballista
    - grail
    - longsword
    - tower_plate
    - humble
    - vigil
    - cleanse
    - truce
    - levy
    - pincer
    - edict
    - judgement
