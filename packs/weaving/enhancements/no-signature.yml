name: No Signature
type: modifier
icon: hood
system:
  description: Its effect leaves nothing to see or hear.
  percent: 20
