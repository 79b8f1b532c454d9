import * as v from "valibot";
import { Card } from "../rules/pipeline/card.ts";
import { FORMAT } from "../rules/schema/index.ts";

const { NumberField, StringField } = foundry.data.fields;

const schema = () => ({
  format: new NumberField({ required: true, nullable: false, integer: true, initial: FORMAT }),
  /** Lets a long log be searched for what is waiting without reading each record. */
  state: new StringField({ required: true, nullable: false, initial: "done" }),
  /** The Card as JSON. Its keys hold UUIDs, whose dots Foundry would expand in an object. */
  record: new StringField({ required: true, nullable: false, initial: "" }),
});

const Stored = v.pipe(v.string(), v.parseJson(), Card);

export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return schema();
  }
}

const parsed = new WeakMap<ChatMessage.Implementation, { record: string; card: Card | undefined }>();

export const cardModelOf = ({ system }: ChatMessage.Implementation): CardModel | undefined =>
  system instanceof CardModel ? system : undefined;

/** Undefined for other messages, and for a record that cannot be read. */
export function cardOf(message: ChatMessage.Implementation): Card | undefined {
  const record = cardModelOf(message)?.record;
  if (record === undefined) return undefined;
  if (parsed.get(message)?.record !== record) {
    const read = v.safeParse(Stored, record);
    parsed.set(message, { record, card: read.success ? read.output : undefined });
  }
  return parsed.get(message)?.card;
}
