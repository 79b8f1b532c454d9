/** An oxlint plugin for `layers.ts`. It resolves each import, which `no-restricted-imports` cannot do. */
import { posix, relative, sep } from "node:path";
import { importFault } from "./layers.ts";

interface Context {
  cwd: string;
  filename: string;
  report(problem: { node: object; message: string }): void;
}

function create(context: Context) {
  const from = relative(context.cwd, context.filename).replaceAll(sep, "/");
  function check({ source }: { source: { value?: unknown } | null }): void {
    if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
    const message = importFault(from, posix.join(posix.dirname(from), source.value));
    if (message) context.report({ node: source, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
  };
}

export default { meta: { name: "triweave" }, rules: { layers: { create } } };
