import { Failure } from "../failure.ts";
import { manifest } from "../manifest.ts";

export interface Addresses {
  /** The same for every version: Foundry looks here for updates. */
  manifest: string;
  /** This version's zip. */
  download: string;
}

/** A repository's page, or its releases page, in the forms that people copy. */
const GITHUB_REPOSITORY = /^(https:\/\/github\.com\/[^/]+\/[^/]+?)(?:\.git|\/releases(?:\/latest)?(?:\/download)?)?$/;

export function zipName(version: string): string {
  return `${manifest.id}-${version}.zip`;
}

function parseBase(text: string): string {
  const refuse = (reason: string) => new Failure(`The base address "${text}" ${reason}.`);
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) {
    throw refuse("is not a web address, such as https://example.org/shadowrun6e");
  }
  const url = new URL(text);
  if (url.username || url.password) throw new Failure("The base address holds a login, which would be published.");
  if (url.search || url.hash) throw refuse("must not have a ? or # part");
  if (/\.(json|zip)$/i.test(url.pathname)) throw refuse("names a file; give the folder that will hold it");
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** Where a release's two files will be found: on GitHub Releases for a repository, else side by side in a folder. */
export function releaseAddresses(baseUrl: string, version: string): Addresses {
  const base = parseBase(baseUrl);
  const repository = GITHUB_REPOSITORY.exec(base)?.[1];
  if (!repository) return { manifest: `${base}/system.json`, download: `${base}/${zipName(version)}` };
  return {
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/v${version}/${zipName(version)}`,
  };
}
