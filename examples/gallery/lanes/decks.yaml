deck_rules:
  size: 12
  copies: 1
  agents:
    each: it is agent and it is not token
    text: $card cannot be in a deck

decks:
  ferrymen:
    - wick_trimmer
    - roof_runner
    - corner_busker
    - rope_swinger
    - ferry_hand
    - toll_keeper
    - guild_drummer
    - tavern_doorman
    - crane_driver
    - city_surveyor
    - parade_marshal
    - midnight_gambler
  wreckers:
    - keg_roller
    - tide_clerk
    - rag_picker
    - pigeon_keeper
    - cellar_arsonist
    - salvage_diver
    - back_room_surgeon
    - dock_bruiser
    - quay_bailiff
    - bell_founder
    - bone_auctioneer
    - tugboat_titan
  watchmen:
    - wick_trimmer
    - keyhole_spy
    - early_baker
    - net_mender
    - toll_keeper
    - hush_warden
    - mask_maker
    - dock_bruiser
    - smog_stoker
    - quay_bailiff
    - parade_marshal
    - tugboat_titan

matches:
  ferrymen_wreckers:
    first: random
    p1: {name: Ferry Guild, deck: ferrymen}
    p2: {name: Salvage Gang, deck: wreckers}
  ferrymen_watchmen:
    first: random
    p1: {name: Ferry Guild, deck: ferrymen}
    p2: {name: Quay Patrol, deck: watchmen}
  wreckers_watchmen:
    first: random
    p1: {name: Salvage Gang, deck: wreckers}
    p2: {name: Quay Patrol, deck: watchmen}
