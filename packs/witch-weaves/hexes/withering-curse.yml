name: Withering Curse
type: weave
icon: poison-cloud
system:
  description: >-
    Sickness settles in the target’s blood for a day. Detoxify ends it. Breaking the effigy that carried
    it does not.


    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: easy
    - skill: sense
      difficulty: moderate
      proximity: true
    - skill: alter
      difficulty: moderate
  resisted: true
  routable: true
  seconds: 60
  effects:
    - kind: damage
      amount: 3D
      damageType: toxic
    - kind: condition
      condition: poisoned
      seconds: 86400
      mark: poison
