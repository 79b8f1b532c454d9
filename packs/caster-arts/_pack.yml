label: Caster Arts
type: Item
tint: caster
