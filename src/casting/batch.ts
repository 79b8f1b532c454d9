import type { BatchOperation, MessageMode } from "../../types/foundry-14.ts";
import { cardModelOf } from "../data/card-model.ts";
import { TriweaveMessage } from "../documents/chat-message.ts";
import { idOf } from "../rules/model/documents.ts";
import { holds, valueAt } from "../rules/paths.ts";
import { t } from "../rules/text.ts";
import { stateOf } from "./engine/owed.ts";
import type { Posted, Write } from "./engine/table.ts";
import { actorAt, documentAt } from "./lookup.ts";
import { isNamePublic, say, shownName } from "./reader.ts";

function speakerOf(uuid: string | null) {
  const actor = uuid ? actorAt(uuid) : undefined;
  if (!actor) return { alias: game.user.name };
  // Core prints the alias for everyone, and falls back on the actor's name.
  if (!isNamePublic(actor)) return { alias: say(t("card.someone")) };
  return { actor: actor.id, token: actor.token?.id, scene: actor.token?.parent?.id, alias: shownName(actor) };
}

function cardOperation(
  { id, card }: Posted,
  record: string,
  rolls: string[],
  mode: MessageMode,
): BatchOperation[] {
  const system = { state: stateOf(card), record };
  const message = game.messages.get(id);
  const documentName = "ChatMessage";
  if (message) {
    if (cardModelOf(message)?.record === record) return [];
    // Appended and never rewritten, since Dice So Nice animates what is new.
    const appended = rolls.length ? { rolls: [...message._source.rolls, ...rolls] } : {};
    return [{ action: "update", documentName, updates: [{ _id: id, system, ...appended }] }];
  }
  const data = {
    _id: id,
    type: "card",
    author: game.user.id,
    speaker: speakerOf(card.actor),
    // With markup here, core does not draw the rolls itself. It is also what an exported log shows.
    content: `<p>${foundry.utils.escapeHTML(say(card.title))}</p>`,
    sound: rolls.length ? CONFIG.sounds.dice : null,
    system,
    rolls,
  };
  // A card is not speech, and in character core would put it in a bubble over the token.
  const messageMode = mode === "ic" ? "public" : mode;
  TriweaveMessage.applyMode(data, messageMode);
  // Without `messageMode`, core may whisper a public roll because of the mode chosen under this client's chat.
  return [{ action: "create", documentName, data: [data], keepId: true, messageMode }];
}

/** One operation for each action on each collection. As in Crucible, an actor is written before what it holds. */
function operationsOf(writes: Write[]): BatchOperation[] {
  const collectionOf = ({ doc }: Write) => doc.slice(0, doc.lastIndexOf("."));
  const depthOf = ({ doc }: Write) => doc.split(".").length;
  const ordered = writes.toSorted((a, b) => depthOf(a) - depthOf(b));
  return [...Map.groupBy(ordered, (write) => write.action + collectionOf(write)).values()].flatMap(
    (group): BatchOperation[] => {
      const [first] = group;
      if (!first || first.action === "clock") return [];
      const collection = collectionOf(first);
      const documentName = idOf(collection);
      // An unlinked token's actor is written through its token.
      const parent =
        documentName === "Actor"
          ? actorAt(first.doc)?.parent
          : documentAt(collection.slice(0, -documentName.length - 1));
      const where = { documentName, parent };
      if (first.action === "delete")
        return [{ ...where, action: "delete", ids: group.map(({ doc }) => idOf(doc)) }];
      if (first.action === "create")
        return [
          {
            ...where,
            action: "create",
            keepId: true,
            data: group.flatMap((write) => ("source" in write ? [write.source] : [])),
          },
        ];
      const updates = group.flatMap((write) =>
        "values" in write ? { _id: idOf(write.doc), ...write.values } : [],
      );
      // Without `diff`, an update that cleans to no change is still sent, and cannot cancel the batch.
      return [{ ...where, action: "update", updates, diff: false }];
    },
  );
}

function isStored(write: Write): boolean {
  const source = documentAt(write.doc)?._source;
  if (write.action !== "update") return (write.action === "create") === Boolean(source);
  return Object.entries(write.values).every(([path, value]) => holds(valueAt(source, path), value));
}

async function attempt<Result>(write: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await write();
  } catch (error) {
    // The card reports it, with Retry.
    console.warn("Triweave |", error);
    return undefined;
  }
}

/** Sends a card and its writes as one batch. A failed batch may still have written some, so each is checked. */
export async function writeBatch(posted: Posted, rolls: string[], writes: Write[], mode: MessageMode) {
  const record = JSON.stringify(posted.card);
  const operations = [...cardOperation(posted, record, rolls, mode), ...operationsOf(writes)];
  // Foundry rewrites the operations' data as it cleans them, and `writes` is still needed.
  const copies = operations.map(({ parent, ...operation }) => ({ ...structuredClone(operation), parent }));
  const results = copies.length ? await attempt(() => foundry.documents.modifyBatch(copies)) : [];
  const returned = new Set(results?.flatMap((documents) => documents?.map(({ uuid }) => uuid) ?? []));

  const landed = new Set<string>();
  for (const write of writes) {
    const before = game.time.worldTime;
    if (write.action === "clock") await attempt(() => game.time.advance(write.seconds));
    const done =
      write.action === "clock" ? game.time.worldTime !== before : returned.has(write.doc) || isStored(write);
    if (done) landed.add(write.doc);
  }
  const message = game.messages.get(posted.id);
  return { card: message !== undefined && cardModelOf(message)?.record === record, landed };
}
