import xss from "xss";
import { words } from "./objects.ts";

/** The elements that survive in stored HTML. Foundry also keeps frames and its other custom elements. */
export const ALLOWED_HTML_TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br
  p blockquote summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp
  dfn sub sup strong em b i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup
  form input select option button datalist fieldset legend meter optgroup progress textarea output
  figure figcaption caption img video picture source audio enriched-content`);

export const ALLOWED_HTML_ATTRIBUTES: Record<string, string[]> = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang popover"),
  a: words("href name target rel"),
  audio: words("controls loop muted src autoplay"),
  blockquote: ["cite"],
  button: words("disabled name type value"),
  col: ["span"],
  colgroup: ["span"],
  details: ["open"],
  "enriched-content": ["enricher"],
  fieldset: ["disabled"],
  form: ["name"],
  img: words("height src width alt"),
  input: words("checked disabled name value placeholder type list max min readonly size step required"),
  label: ["for"],
  li: ["value"],
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for form name"),
  progress: words("max value"),
  select: words("name disabled multiple size required"),
  source: words("media src type"),
  table: ["border"],
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope"),
  time: ["datetime"],
  video: words("controls height width loop muted src autoplay"),
};

const ALLOWED_URL_SCHEMES = ["http", "https", "data", "mailto"];

// The package is CommonJS: Node sees its members only on the default export.
const { FilterXSS, escapeAttrValue, friendlyAttrValue } = xss as unknown as typeof import("xss");

function isAllowedUrl(url: string): boolean {
  const base = "http://localhost/";
  return URL.canParse(url, base) && ALLOWED_URL_SCHEMES.includes(new URL(url, base).protocol.slice(0, -1));
}

const filter = new FilterXSS({
  whiteList: Object.fromEntries(ALLOWED_HTML_TAGS.map((tag) => [tag, []])),
  stripIgnoreTag: true,
  stripIgnoreTagBody: ["script", "style"],
  onTagAttr(tag, name, raw) {
    const allowed = [...(ALLOWED_HTML_ATTRIBUTES["*"] ?? []), ...(ALLOWED_HTML_ATTRIBUTES[tag] ?? [])];
    if (!allowed.includes(name.replace(/^(data|aria)-[\w-]+$/, "$1-*"))) return "";
    if (!["href", "src", "cite"].includes(name)) return `${name}="${escapeAttrValue(raw)}"`;
    // Whatever entities are left are escaped, so that the browser reads the address that was checked.
    const url = friendlyAttrValue(raw).replaceAll("&amp;", "&");
    return isAllowedUrl(url) ? `${name}="${escapeAttrValue(url.replaceAll("&", "&amp;"))}"` : "";
  },
});

export function cleanHTML(html: string): string {
  return filter.process(html);
}
