name: Persistent
type: modifier
icon: dust-cloud
system:
  description: Its area stays dangerous for ten seconds.
  percent: 40
