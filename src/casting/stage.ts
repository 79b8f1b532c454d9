// `game.scenes.current` and `game.combat` are whatever this client is looking at. The GM's client takes steps for
// everyone, and may be looking elsewhere, so the scene and the combat are found from the actor.

const viewedBy = (users: User.Implementation[]) =>
  users.flatMap(({ active, viewedScene }) => (active && game.scenes.get(viewedScene ?? "")) || []);

/** The scenes that anyone is playing on, this client's first. */
const scenesInPlay = (): Scene.Implementation[] =>
  [...new Set([game.scenes.current, game.scenes.active, ...viewedBy(game.users.contents)])].filter(
    (scene) => scene !== undefined && scene !== null,
  );

export const tokenIn = (scene: Scene.Implementation | null | undefined, actor: Actor.Implementation) =>
  actor.token ?? scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id);

/** Where an actor is. A character with tokens in several scenes is where its player is, or else in the active one. */
function sceneOf(actor: Actor.Implementation | undefined): Scene.Implementation | undefined {
  const here = game.scenes.current ?? undefined;
  if (!actor || actor.token) return actor?.token?.parent ?? here;
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const theirs = players.length ? [...viewedBy(players), game.scenes.active] : [];
  return [...theirs, ...scenesInPlay()].find((scene) => tokenIn(scene, actor)) ?? theirs[0] ?? here;
}

export const tokenOf = (actor: Actor.Implementation) => tokenIn(sceneOf(actor), actor);

/** The combat under way where an actor is. Of several, it is the actor's own. */
export function combatOf(actor: Actor.Implementation | undefined): Combat.Implementation | undefined {
  const started = game.combats.filter((combat) => combat.started);
  const scene = started.length ? sceneOf(actor) : undefined;
  const near = started
    .filter((combat) => !combat.scene || combat.scene === scene)
    .toSorted((a, b) => Number(b.active) - Number(a.active));
  if (near.length < 2 || !actor) return near[0];
  return near.find(({ combatants }) => combatants.some((combatant) => combatant.actor === actor)) ?? near[0];
}

/** Those in an actor's scene or combat; with neither, the world's own actors. */
export function actorsAround(actor: Actor.Implementation | undefined): Actor.Implementation[] {
  const placed = [...(sceneOf(actor)?.tokens ?? []), ...(combatOf(actor)?.combatants ?? [])];
  const actors = new Set(placed.flatMap((one) => one.actor ?? []));
  return actors.size ? [...actors] : game.actors.contents;
}

/** The world's actors, and those of the unlinked tokens in any scene or combat that is in play. */
export function everyActor(): Actor.Implementation[] {
  const placed = [
    ...scenesInPlay().flatMap(({ tokens }) => tokens.contents),
    ...game.combats.contents.flatMap(({ started, combatants }) => (started ? combatants.contents : [])),
  ];
  return [...new Set([...game.actors, ...placed.flatMap(({ actor }) => actor ?? [])])];
}
