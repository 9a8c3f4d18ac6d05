import { existsIn } from "../../../common/documents.ts";
import { generation } from "../strict.ts";
import * as documents from "./index.ts";

/** The classes of the version being played, by their global names. */
export const documentClasses = Object.fromEntries(
  Object.entries(documents).filter(([, { documentName }]) => existsIn(generation, documentName)),
);
