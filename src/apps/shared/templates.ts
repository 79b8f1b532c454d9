export const templatePath = (name: string): string => `systems/triweave/templates/${name}.hbs`;

const PARTIALS = ["button", "control", "field", "name", "odds", "row", "section", "stat"];

/** Registers each partial as `tw-<name>`. */
export const loadPartials = (): Promise<unknown> =>
  foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`tw-${name}`, templatePath(`parts/${name}`)])),
  );
