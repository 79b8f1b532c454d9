name: Jessa
type: witch
icon: woman-elf-face
system:
  notes: A chorus-witch who listens before she steps, and hears wards that others walk into.
  coven: Ashen Braid
  role: chorusWitch
  attributes:
    dexterity: 9
    knowledge: 9
    mechanical: 7
    perception: 11
    strength: 7
    technical: 5
  forceSkills:
    control: 14
    sense: 17
    alter: 13
  skills:
    willpower: 13
    scholar: 16
    dodge: 12
    beastHandling: 12
  otherSkills:
    - name: Melee combat
      attribute: dexterity
      dice: 11
    - name: Search
      attribute: perception
      dice: 15
  cp:
    value: 10
items:
  - from: witch-weaves/ichor-blast
  - from: witch-weaves/thunder-in-the-skull
  - from: witch-weaves/grasping-roots
  - from: witch-weaves/ichor-mantle
  - from: witch-weaves/ward-web
  - from: witch-weaves/calm-the-beast
  - from: witch-weaves/draw-the-venom
  - from: witch-weaves/witchlight
  - from: witch-craft/detoxify
  - from: witch-craft/resist-stun
  - from: witch-craft/ritual-tools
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
