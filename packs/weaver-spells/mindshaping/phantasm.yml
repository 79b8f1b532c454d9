name: Phantasm
type: spell
icon: magick-trick
system:
  description: >-
    You suggest a stack of barrels, a snarling dog or an empty alcove, and onlookers supply the details.
    It holds until somebody tries to lean on it.
  discipline: Mindshaping
  aspects:
    - { name: Manipulation, discipline: Mindshaping, subAspect: Modification }
  base:
    name: Illusion
    flat: 25
  delivery:
    kind: direct
    range: 2
    lasting: true
  effects:
    - {
        kind: prose,
        text: You make sights and sounds within 2 yards. A suspicious onlooker sees through them by beating your IQ with their Per.,
      }
