name: Terror
type: advantage
icon: terror
system:
  description: Those who see you must resist with Will or be overcome by fear.
  flat: 30
