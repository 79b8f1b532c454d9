const { api, apps, sheets, ux } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, integer: true, initial: 10 });
    return { life: new SchemaField({ value: points(), max: points() }), story: new HTMLField() };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["sketch"],
    position: { width: 400, height: 400 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      greet() {
        ui.notifications.info("SKETCH.Hello", { format: { name: this.actor.name } });
      },
    },
  };

  static TABS = {
    primary: { tabs: [{ id: "stats" }, { id: "story" }], initial: "stats", labelPrefix: "SKETCH.Tabs" },
  };

  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    stats: { template: "systems/sketch/stats.hbs" },
    story: { template: "systems/sketch/story.hbs" },
  };

  async _prepareContext(options) {
    const { system, items, isOwner } = this.actor;
    return {
      ...(await super._prepareContext(options)),
      life: system.schema.fields.life.fields,
      items: items.contents.toSorted((a, b) => a.sort - b.sort),
      story: await ux.TextEditor.implementation.enrichHTML(system.story, { secrets: isOwner }),
    };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  apps.DocumentSheetConfig.registerSheet(Actor, "sketch", HeroSheet, { types: ["hero"], makeDefault: true });
  const choices = { slow: "Slow", fast: "Fast" };
  game.settings.register("sketch", "pace", {
    name: "SKETCH.Pace",
    scope: "world",
    config: true,
    type: String,
    choices,
    default: "slow",
  });
  CONFIG.TextEditor.enrichers.push({
    id: "shout",
    pattern: /\[\[shout (\w+)\]\]/g,
    enricher: ([, word]) => Object.assign(document.createElement("a"), { textContent: word }),
    onRender: (element) => element.addEventListener("click", () => ui.notifications.info("Shouted")),
  });
});

Hooks.on("renderActorDirectory", (_directory, element) => {
  element.querySelector(".directory-footer").insertAdjacentHTML("beforeend", "<button>Recruit</button>");
});
