name: Breaking the Cycle
type: aspect
icon: werewolf
system:
  description: Forces flesh into shapes that it was never meant for, and denies the dead their rest.
  discipline: Shamanism
  subAspects: [Mutation, Shapeshifting, Undeath]
