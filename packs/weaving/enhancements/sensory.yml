name: Sensory
type: modifier
icon: eyeball
system:
  description: Mind Reading also shares whatever its subject sees, hears and feels.
  percent: 20
