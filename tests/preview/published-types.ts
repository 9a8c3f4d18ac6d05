import { fileURLToPath } from "node:url";
import ts from "typescript";

export type Standing = "published" | "deprecated" | "missing";

/** Loads Foundry's published types, and returns a function that looks up a path such as `Actor.prototype.update`. */
export function loadPublishedTypes(): (path: string) => Standing {
  const program = ts.createProgram([fileURLToPath(new URL("published-types.d.ts", import.meta.url))], {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    strict: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const follow = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  function membersOf(symbol: ts.Symbol, name: string): ts.Symbol[] {
    const type = checker.getTypeOfSymbol(follow(symbol));
    const alternatives = type.isUnion() ? type.types : [type];
    return alternatives.flatMap((one) => checker.getPropertyOfType(checker.getApparentType(one), name) ?? []);
  }

  const isDeprecated = ({ declarations = [] }: ts.Symbol) =>
    declarations.length > 0 && declarations.every((declaration) => ts.getJSDocDeprecatedTag(declaration));

  return (path) => {
    const [root, ...names] = path.split(".");
    const global = checker.resolveName(root, undefined, ts.SymbolFlags.Value, false);
    const found = names.reduce(
      (symbols, name) => symbols.flatMap((one) => membersOf(one, name)),
      global ? [global] : [],
    );
    if (found.length === 0) return "missing";
    return found.every(isDeprecated) ? "deprecated" : "published";
  };
}
