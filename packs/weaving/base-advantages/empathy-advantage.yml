name: Empathy
type: advantage
icon: inner-self
system:
  description: An IQ roll tells you what someone feels and whether they mean what they say.
  flat: 15
