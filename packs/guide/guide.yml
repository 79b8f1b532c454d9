name: Triweave Guide
pages:
  - doc: playing
  - doc: gm
  - doc: weaver
  - doc: witch
  - doc: caster
  - doc: sharing
  - doc: macros
