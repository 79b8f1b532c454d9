label: Casters
type: Actor
folder: Casters
tint: caster
