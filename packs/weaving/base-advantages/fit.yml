name: Fit
type: advantage
icon: heart-beats
system:
  description: You have +1 to every HT roll.
  flat: 5
