label: Casters
type: Actor
tint: caster
