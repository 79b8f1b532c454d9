// Stands in for Node's declarations in tsconfig.pure.json, where a library's types would bring its globals in.
export {};
