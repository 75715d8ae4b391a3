game:
  format: 1
  name: Basic and Classic
  extends: heroes

vars:
  class:
    extends: class
    one_of: [neutral, demonhunter, druid, hunter, mage, paladin, priest, rogue, shaman, warlock, warrior, dream]

tags:
  mechanical: {name: mech}
