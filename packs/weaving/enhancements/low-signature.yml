name: Low Signature
type: modifier
icon: hidden
system:
  description: Its effect is easy to miss.
  percent: 10
