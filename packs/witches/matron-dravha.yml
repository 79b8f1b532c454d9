name: Matron Dravha
type: witch
icon: crowned-skull
system:
  notes: She leads the coven’s rites, and decides which of the shadow weaves are worth their price.
  coven: Ashen Braid
  role: matron
  attributes:
    dexterity: 7
    knowledge: 12
    mechanical: 6
    perception: 11
    strength: 7
    technical: 5
  forceSkills:
    control: 24
    sense: 23
    alter: 25
  skills:
    willpower: 21
    scholar: 24
    alchemy: 21
    dodge: 12
  otherSkills:
    - name: Command
      attribute: perception
      dice: 21
  cp:
    value: 15
  force:
    value: 3
  darkSide:
    value: 2
items:
  - from: witch-weaves/ichor-blast
  - from: witch-weaves/ichor-pyre
  - from: witch-weaves/borrowed-will
  - from: witch-weaves/withering-curse
  - from: witch-weaves/needle-and-wax
  - from: witch-weaves/bind-spirit
  - from: witch-weaves/wake-the-fallen
  - from: witch-weaves/nightbrother-empowerment
  - from: witch-weaves/waters-of-mending
  - from: witch-weaves/veil-of-mist
  - from: witch-weaves/keepers-knot
  - from: witch-craft/absorb-dissipate-energy
  - from: witch-craft/resist-stun
  - from: witch-craft/detoxify
  - from: witch-craft/ritual-tools
  - from: witch-craft/vow-ring
  - from: witch-craft/coven-altar
  - from: witch-craft/boneforge
  - from: witch-craft/keyed-shard
    system:
      keyedTo: Ashen Braid
  - name: Dagger
    type: weapon
    icon: plain-dagger
    system:
      description: A plain knife for work and for worse.
      damage: 3D+1
      style: d6
      skill: Melee combat
