name: Orrin Vash
type: witch
icon: hooded-figure
system:
  notes: The chorus’s lowest voice, and the first of them into a fight.
  coven: Ashen Braid
  role: chorusWitch
  attributes:
    dexterity: 11
    knowledge: 8
    mechanical: 6
    perception: 9
    strength: 9
    technical: 5
  forceSkills:
    control: 13
    sense: 12
    alter: 15
  skills:
    willpower: 11
    scholar: 14
    dodge: 15
  otherSkills:
    - name: Melee combat
      attribute: dexterity
      dice: 16
items:
  - from: witch-weaves/ichor-blade
  - from: witch-weaves/ichor-blast
  - from: witch-weaves/ichor-mantle
  - from: witch-weaves/step-unseen
  - from: witch-weaves/witchlight
  - from: witch-craft/absorb-dissipate-energy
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
