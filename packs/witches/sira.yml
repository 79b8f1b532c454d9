name: Sira
type: witch
icon: witch-face
system:
  notes: A chorus-witch with a gift for wax and names, who takes on more than she has been taught.
  coven: Ashen Braid
  role: chorusWitch
  attributes:
    dexterity: 9
    knowledge: 10
    mechanical: 6
    perception: 10
    strength: 8
    technical: 5
  forceSkills:
    control: 15
    sense: 16
    alter: 17
  skills:
    willpower: 12
    scholar: 15
    alchemy: 16
    dodge: 13
  otherSkills:
    - name: Melee combat
      attribute: dexterity
      dice: 12
    - name: Sneak
      attribute: perception
      dice: 14
  cp:
    value: 10
items:
  - from: witch-weaves/hex-of-faltering
  - from: witch-weaves/ichor-blast
  - from: witch-weaves/numbing-mist
  - from: witch-weaves/withering-curse
  - from: witch-weaves/needle-and-wax
  - from: witch-weaves/take-a-name
  - from: witch-weaves/step-unseen
  - from: witch-weaves/veil-of-mist
  - from: witch-weaves/ward-web
  - from: witch-weaves/bind-spirit
  - from: witch-weaves/waters-of-mending
  - from: witch-weaves/witchlight
  - from: witch-craft/absorb-dissipate-energy
  - from: witch-craft/resist-stun
  - from: witch-craft/ritual-tools
  - from: witch-craft/bone-knife
  - from: witch-craft/ash-ring
  - from: witch-craft/bone-tally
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
