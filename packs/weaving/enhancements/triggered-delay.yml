name: Triggered Delay
type: modifier
icon: time-trap
system:
  description: It lies quiet until something that you name sets it off.
  percent: 50
