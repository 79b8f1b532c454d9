name: Ilsabet
type: weaver
icon: fire-spell-cast
system:
  notes: >-
    A glassblower’s daughter who learnt to shape heat before she learnt to read. Open with Fireball, and
    spend spare ER on enhancing it. Her scroll is too dear to prepare except desperately, and her apron
    protects her only once she puts it on.
  attributes:
    st: 10
    dx: 11
    iq: 13
    ht: 11
  bought:
    ea: 1
    er: 2
  budget: 200
  hp:
    value: 10
  fp:
    value: 11
  er:
    value: 15
items:
  - from: weaving/elementalism
    system: { talent: 2 }
  - from: weaving/empowerment-elementalism
    system: { level: 6 }
  - from: weaving/energy
    system: { points: 4, specialities: [{ name: Heat, points: 4 }] }
  - from: weaving/matter
    system: { points: 4 }
  - from: weaving/forces
    system: { points: 4 }
  - from: weaving/thaumatology
    system: { points: 8 }
  - from: weaving/symbol-drawing
    system: { points: 2 }
  - from: weaving/meditation
    system: { points: 4 }
  - from: weaver-spells/fireball
  - from: weaver-spells/create-fire
  - from: weaver-spells/gust
  - from: weaver-spells/lightning-lash
  - from: weaver-spells/stoneskin
  - from: weaver-spells/weightless-stride
    system: { state: scroll }
  - name: Iron Blowpipe
    type: weapon
    icon: bo
    system:
      {
        description: "Four feet of her father’s trade, swung like a club.",
        damage: 1d+1,
        damageType: crushing,
        style: gurps,
      }
  - name: Furnace Apron
    type: armour
    icon: leather-vest
    system: { description: "Scorched oxhide, usually rolled up in her pack.", protection: 1, worn: false }
  - name: Writing Kit
    type: gear
    icon: quill-ink
    system: { description: "Pens, ink and enough vellum for a few scrolls." }
