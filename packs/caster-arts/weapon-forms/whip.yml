name: Whip
type: weaponForm
icon: whip
system:
  description: A supple cord that reaches 10 feet and never leaves your hand.
  damage: 1d4
  damageType: cutting
  ability: dex
  reach: 10
  vis: 15
  units: 160
