name: Ovrek
type: weaver
icon: totem-mask
system:
  notes: >-
    A reindeer herder who drowned one spring and came back with friends. His spells cost HP, so he is
    built to bleed: keep an eye on how much is left, and remember that he cannot heal himself for more
    than the spell took.
  attributes:
    st: 12
    dx: 10
    iq: 12
    ht: 13
  bought:
    ea: 1
    hp: 3
  budget: 200
  hp:
    value: 15
  fp:
    value: 13
  er:
    value: 13
items:
  - from: weaving/shamanism
    system: { talent: 2 }
  - from: weaving/empowerment-shamanism
    system: { level: 7 }
  - from: weaving/the-cycle
    system: { points: 8, specialities: [{ name: Life, points: 8 }] }
  - from: weaving/breaking-the-cycle
    system: { points: 4 }
  - from: weaving/piercing-the-veil
    system: { points: 8 }
  - from: weaving/thaumatology
    system: { points: 2 }
  - from: weaving/symbol-drawing
    system: { points: 4 }
  - from: weaving/meditation
    system: { points: 2 }
  - from: weaving/naturalist
    system: { points: 4 }
  - from: weaving/spear
    system: { points: 8 }
  - from: weaving/slow-residue-buildup
  - from: weaver-spells/speak-with-the-dead
  - from: weaver-spells/knit-flesh
  - from: weaver-spells/wither
  - from: weaver-spells/bone-talons
  - from: weaver-spells/guardian-spirit
  - from: weaver-spells/wolf-shape
    system: { state: scroll }
  - name: Herding Spear
    type: weapon
    icon: stone-spear
    system:
      {
        description: "Ash and antler, notched once for every wolf.",
        damage: 1d+1,
        damageType: impaling,
        style: gurps,
        skill: Spear,
      }
  - name: Reindeer Furs
    type: armour
    icon: fur-shirt
    system: { description: "Two layers, the inner with the hair turned in.", protection: 1 }
  - name: Ochre and Drum
    type: gear
    icon: drum
    system: { description: "Paint for his signs, and a beat for the dead to follow." }
