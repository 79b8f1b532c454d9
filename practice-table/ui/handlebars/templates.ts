import Handlebars from "handlebars";

export { Handlebars };

const TAB_NAVIGATION = `<nav class="sheet-tabs tabs">
  {{#each tabs as |tab|}}
  <a class="{{tab.cssClass}}" data-action="tab" data-group="{{tab.group}}" data-tab="{{tab.id}}">
    {{#if tab.icon}}<i class="{{tab.icon}}" inert></i>{{/if}}
    {{#if tab.label}}<span>{{localize tab.label}}</span>{{/if}}
  </a>
  {{/each}}
</nav>`;

const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": TAB_NAVIGATION,
};

type Template = Handlebars.TemplateDelegate<object>;
const loaded = new Map<string, Promise<Template>>();

async function read(path: string): Promise<string> {
  if (!/^systems\/.+\.(hbs|html|handlebars)$/.test(path))
    throw new Error(`"${path}" is not a system's template.`);
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`The template "${path}" could not be loaded (${response.status}).`);
  return response.text();
}

async function compile(path: string): Promise<Template> {
  return Handlebars.compile(CORE_TEMPLATES[path] ?? (await read(path)));
}

/** Loading a template also makes it a partial, under `id` if one is given and otherwise under its path. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = loaded.get(path) ?? compile(path);
  loaded.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
