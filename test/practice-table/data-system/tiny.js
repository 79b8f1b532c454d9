const { ArrayField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;
const count = (initial, options) =>
  new NumberField({ required: true, nullable: false, integer: true, min: 0, initial, ...options });

/** What this client has seen, for the tests to read. */
globalThis.seen = [];

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      life: new SchemaField({ value: count(10), max: count(10) }),
      might: count(1),
      rank: count(0),
      luck: count(0, { persisted: false }),
      mood: new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
      story: new HTMLField(),
      deeds: new ArrayField(new SchemaField({ name: new StringField({ required: true }), fame: count(0) })),
      debts: new TypedObjectField(count(0)),
    };
  }

  static migrateData(source) {
    if ("brawn" in source) source.might = source.brawn;
    return source;
  }

  prepareDerivedData() {
    this.lift = this.might * 10;
  }

  async _preUpdate(changes) {
    seen.push("preUpdate");
    return changes.name !== "Vetoed";
  }

  _onUpdate() {
    seen.push("onUpdate");
  }
}

class Tool extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { uses: count(3) };
  }

  prepareDerivedData() {
    this.sawLift = this.parent.actor?.system.lift;
  }
}

class TinyCombat extends Combat {
  async _onStartTurn(combatant, { round }) {
    seen.push(`start ${combatant.name} ${round}`);
  }

  async _onEndTurn(combatant, { round }) {
    seen.push(`end ${combatant.name} ${round}`);
  }
}

globalThis.TinyRoll = class TinyRoll extends Roll {};

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.tool = Tool;
  CONFIG.Combat.documentClass = TinyCombat;
  CONFIG.Dice.rolls.push(TinyRoll);
  CONFIG.time.roundTime = 6;
  CONFIG.statusEffects.dazed = { id: "dazed", name: "Dazed", img: "icons/svg/aura.svg" };
  CONFIG.queries["tiny.who"] = (_data, { user }) => user?.name ?? "nobody";
  CONFIG.queries["tiny.never"] = () => new Promise(() => {});
  game.settings.register("tiny", "weather", { scope: "world", type: String, default: "fair" });
});
