name: Essence Sight
type: spell
icon: third-eye
system:
  description: >-
    You unfocus your eyes and the threads show through. Spells shine like wet silk, and residue hangs on
    a weaver like soot.
  discipline: Aethermancy
  aspects:
    - { name: Essence, discipline: Aethermancy, subAspect: Sense }
  base:
    name: Detect (Occasional)
    flat: 10
  modifiers:
    - { name: Requires Concentrate, percent: -15 }
  basic: true
  delivery:
    kind: direct
    range: 0
    lasting: true
  effects:
    - {
        kind: prose,
        "on": self,
        text: "While you concentrate, a Per roll finds the nearest magic, and an IQ roll tells what kind it is.",
      }
