name: Writing Kit
type: gear
icon: quill-ink
system:
  description: Pens, ink and a few blank sheets.
