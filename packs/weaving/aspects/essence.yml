name: Essence
type: aspect
icon: crystal-shine
system:
  description: Perceives and moves the stuff of magic. Its spells can refill a reserve or scour away residue.
  discipline: Aethermancy
  subAspects: [Sense, Alter]
