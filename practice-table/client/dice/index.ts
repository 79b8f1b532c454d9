export { Roll } from "./roll.ts";
export { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";
