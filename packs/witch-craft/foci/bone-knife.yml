name: Bone Knife
type: focus
icon: bone-knife
system:
  description: A consecrated blade for cutting a weave to shape. As a focus it adds 2 pips to Alter.
  aid:
    pips: 2
    skill: alter
  body: 9
