name: Requires Concentrate
type: modifier
icon: meditation
system:
  description: It lasts only while you do nothing but attend to it.
  percent: -15
