name: Ember
type: substance
icon: burning-embers
system:
  description: It is still burning when it lands. Vis-powered attacks made with it deal +2 damage.
  traits:
    poweredDamage: 2
