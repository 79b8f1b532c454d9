name: Empathy (Sensitive)
type: advantage
icon: semi-closed-eye
system:
  description: A fainter Empathy, which rolls at IQ−3.
  flat: 5
