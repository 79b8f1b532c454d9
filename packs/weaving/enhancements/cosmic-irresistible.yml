name: Cosmic (Irresistible)
type: modifier
icon: galaxy
system:
  description: No DR or other protection counts against it.
  percent: 300
