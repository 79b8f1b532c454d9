name: Greataxe
type: weaponForm
icon: battle-axe
system:
  description: It takes most of a caster's substance, and is seldom held for long.
  damage: 1d12
  damageType: cutting
  ability: str
  reach: 5
  vis: 40
  units: 480
