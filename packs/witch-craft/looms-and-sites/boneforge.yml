name: Boneforge
type: site
icon: anvil
system:
  description: A loom for working bone and ichor. It is a prepared locus, and as a focus it adds 2 pips to Alter.
  aid:
    pips: 2
    skill: alter
  body: 15
