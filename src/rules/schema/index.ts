export * from "./fields.ts";
export * from "./migrate.ts";
export * from "./shape.ts";
