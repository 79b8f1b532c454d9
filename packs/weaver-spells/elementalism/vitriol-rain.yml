name: Vitriol Rain
type: spell
icon: acid
system:
  description: >-
    A yellow cloud knots itself together and bursts. The rain smokes where it falls, and leaves mail
    hanging like old lace.
  discipline: Elementalism
  aspects:
    - { name: Matter, discipline: Elementalism, subAspect: Liquid }
  base:
    name: Innate Attack (Corrosion)
    perLevel: 10
    levels: 5
  modifiers:
    - { name: Area Effect, percent: 50, levels: 2 }
  talent: 3
  steppingStones:
    - Fog Bank
  delivery:
    kind: attack
    accuracy: 3
    range: 100
    area: 4
  effects:
    - { kind: damage, amount: 5d, damageType: corrosion }
    - {
        kind: prose,
        text: "Armour loses one point of DR for each full 5 points rolled, until it is repaired.",
      }
