import { resolve } from "node:path";
import { isCallExpression, isIdentifier, isStringLiteral, isVariableDeclaration } from "typescript/ast/is";
import { API, SymbolFlags } from "typescript/sync";

const NOUNS = { Part: "part", EventKind: "event", TimerKind: "timer" };
const DEEPEST = 6;

/** A word for each field (`!total` if it is always there), each type (`total:number`) and each named value (`track=depravity`). */
function wordsOf(checker, type, path, around = []) {
  if (type.isUnionType()) return type.getTypes().flatMap((each) => wordsOf(checker, each, path, around));
  const name = checker.typeToString(type);
  if (name === "undefined") return [];
  if (type.isBooleanLiteralType()) return [`${path}:boolean`];
  if (type.isLiteralType()) return [`${path}=${encodeURI(type.value)}`];
  if (!type.isObjectType() && !type.isIntersectionType()) return [`${path}:${name.replaceAll(" ", "")}`];
  if (around.includes(type.id) || around.length > DEEPEST) return [`${path}:nested`];
  const inside = (inner, step) => wordsOf(checker, inner, path + step, [...around, type.id]);
  const items = type.getIndexInfos().flatMap(({ valueType }) => inside(valueType, "[]"));
  if (checker.isArrayLikeType(type)) return items;
  const fields = type.getProperties().flatMap((field) => {
    const value = checker.getTypeOfSymbol(field);
    const isOptional =
      field.flags & SymbolFlags.Optional || /\bundefined\b/.test(checker.typeToString(value));
    return [...(isOptional ? [] : [`!${path}.${field.name}`]), ...inside(value, `.${field.name}`)];
  });
  return [...items, ...fields];
}

/** The shape of every part, timer and event, read from its type by the compiler. */
export function storedShapes() {
  const api = new API({ cwd: process.cwd() });
  const shapes = new Map();
  try {
    const [{ program, checker }] = api
      .createSnapshot({ openProjects: [resolve("tsconfig.json")] })
      .getProjects();
    const visit = (node) => {
      // A kind is made by a call that is given its id, alone or as a field.
      const [first] = isCallExpression(node) && isIdentifier(node.expression) ? node.arguments : [];
      const id = first?.properties?.find(({ name }) => name?.text === "id")?.initializer ?? first;
      const type =
        id && isStringLiteral(id) && isVariableDeclaration(node.parent) && checker.getTypeAtLocation(node);
      const noun = type && NOUNS[type.getSymbol()?.name];
      if (noun)
        shapes.set(
          `${noun} ${id.text}`,
          wordsOf(checker, checker.getTypeArguments(type)[noun === "timer" ? 1 : 0], ""),
        );
      node.forEachChild(visit);
    };
    for (const file of program.getSourceFileNames()) {
      if (/\/src\/(engine|games)\//.test(file) && !file.includes("node_modules"))
        visit(program.getSourceFile(file));
    }
  } finally {
    api.close();
  }
  return shapes;
}

/** The same words for an action's inputs. */
export function inputShapes(fields, prefix = "") {
  return fields.flatMap(
    ({ name, kind, optional, initial, nullable, many, varies, options = [], item, fields = [] }) => {
      const path = `${prefix}.${name}`;
      return [
        `${path}:${kind}`,
        ...(optional || initial !== undefined ? [] : [`!${path}`]),
        ...(nullable ? [`${path}:null`] : []),
        ...(many ? [`${path}:several`] : []),
        ...(varies ? [] : options.map(({ id }) => `${path}=${encodeURI(id)}`)),
        ...inputShapes(item ? [item] : fields, path),
      ];
    },
  );
}

/** What in `now` would break a caller or a stored value that kept to `pinned`. */
export function breaches(pinned, now) {
  const pathOf = (word) => word.replace(/^!|[:=].*/g, "");
  const hadParent = (word) => {
    const parent = pathOf(word).replace(/\.[^.]*$/, "");
    return !parent || pinned.some((each) => pathOf(each).startsWith(`${parent}.`));
  };
  return [
    ...pinned.filter((word) => !word.startsWith("!") && !now.includes(word)).map((word) => `${word} is gone`),
    ...now
      .filter((word) => word.startsWith("!") && !pinned.includes(word) && hadParent(word))
      .map((word) => `${pathOf(word)} has become required`),
  ];
}
