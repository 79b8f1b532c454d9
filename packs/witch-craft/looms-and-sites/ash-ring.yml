name: Ash Ring
type: site
icon: magic-portal
system:
  description: A circle of ash and salt, laid with care and easily scuffed. It is a prepared locus.
  body: 3
