label: Caster Arts
type: Item
folder: Casters
tint: caster
