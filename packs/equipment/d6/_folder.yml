name: D6
