name: Hedda Marl
type: weaver
icon: stone-crafting
system:
  notes: >-
    A tomb mason who noticed that some of her inscriptions worked. She wins her fights the week before:
    carve in downtime, a day for each rune, and trigger them when trouble comes. As a Rune Crafter she
    is also quick to invent.
  attributes:
    st: 11
    dx: 10
    iq: 13
    ht: 11
  bought:
    ea: 1
    er: 1
  budget: 200
  hp:
    value: 11
  fp:
    value: 11
  er:
    value: 14
items:
  - from: weaving/essence-carving
    system: { talent: 2 }
  - from: weaving/empowerment-essence-carving
    system: { level: 7 }
  - from: weaving/protection
    system: { points: 8 }
  - from: weaving/aggression
    system: { points: 4, specialities: [{ name: Unliving, points: 4 }] }
  - from: weaving/utility
    system: { points: 4 }
  - from: weaving/thaumatology
    system: { points: 4 }
  - from: weaving/symbol-drawing
    system: { points: 8 }
  - from: weaving/meditation
    system: { points: 1 }
  - from: weaving/masonry
    system: { points: 2 }
  - from: weaving/axe-mace
    system: { points: 8 }
  - from: weaving/rune-crafter
  - from: weaver-spells/spark-glyph
  - from: weaver-spells/blast-sigil
  - from: weaver-spells/ironbark-rune
  - from: weaver-spells/mending-mark
  - from: weaver-spells/tell-tale-notch
  - from: weaver-spells/vanishing-mark
    system: { state: scroll }
  - name: Mason’s Hammer
    type: weapon
    icon: flat-hammer
    system:
      {
        description: "It has split more granite than skulls, so far.",
        damage: 1d+3,
        damageType: crushing,
        style: gurps,
        skill: Axe/Mace,
      }
  - name: Quarry Leathers
    type: armour
    icon: leather-armor
    system: { description: Thick enough to turn flying chips of stone., protection: 2 }
  - name: Carving Tools
    type: gear
    icon: chisel
    system: { description: "Chisels, gravers and needles, in an oiled roll." }
