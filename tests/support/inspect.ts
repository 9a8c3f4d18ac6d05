// What may be wrong with something on show. Each check gives its findings as sentences.
import axeCore from "axe-core";
import type { Page } from "playwright-core";

/**
 * Keeps a copy of what is on show for `barriers`, as axe takes too long to run at each stop. A copy leaves out each block
 * that is made like one already kept: the same tags, classes and attributes, all the way up.
 */
export function keepCopy(page: Page, name: string, selector: string) {
  return page.evaluate(
    ([name, selector]) => {
      const { seen, copies } = (globalThis.kept ??= { seen: new Set(), copies: [] });
      const BLOCKS = "li, tbody > tr, .sr6-panel, .sr6-field, .option, [data-application-part]";
      const UNWANTED = ".tab:not(.active), .window-header, option:not(:checked), datalist, prose-mirror";
      const copyOf = (node, above) => {
        if (!node.matches) return { copy: node.cloneNode() };
        if (node.matches(UNWANTED)) return {};
        const attributes = [...node.attributes].map(({ name, value }) =>
          /^(class|type|role|aria-(pressed|expanded))$/.test(name) ? value : name + Boolean(value),
        );
        const make = `${above}>${node.tagName}${attributes}`;
        const children = [...node.childNodes].map((child) => copyOf(child, make));
        const state = [make, Boolean(node.textContent.trim())].join();
        const isNew = !seen.has(state) || children.some(({ isNew }) => isNew);
        seen.add(state);
        if (!isNew && (!above || node.matches(BLOCKS))) return {};
        const copy = node.cloneNode();
        copy.append(...children.flatMap(({ copy }) => copy ?? []));
        return { copy, isNew };
      };
      for (const root of document.querySelectorAll(selector)) {
        const { copy } = copyOf(root, "");
        if (!copy) continue;
        // It lies on whatever Foundry has put behind it.
        const frame = root.closest(".chat-message, #combat")?.cloneNode() ?? document.createElement("div");
        frame.append(copy);
        frame.dataset.stop = name;
        frame.style.width = `${root.offsetWidth}px`;
        copies.push(frame);
      }
    },
    [name, selector],
  );
}

/** Lays the copies out one under another, at full height, so that nothing covers or clips them. */
const GALLERY = `
  html, body { display: block; position: static; height: auto; overflow: visible }
  body > :not([data-stop]) { display: none }
  [data-stop] { display: block; position: static; background: var(--sr6-raised) }
  [data-stop] > .application { position: static; height: auto; max-height: none }
  [data-stop] :is(.window-content, [data-application-part], .tab, .figures) { max-height: none; overflow: visible }
  [data-flat]::before { content: none }
`.replaceAll(/ }|;/g, " !important$&");

/** Axe's serious and critical findings in all the copies, in both themes. It leaves the page unfit for play. */
export async function barriers(page: Page): Promise<string[]> {
  await page.evaluate(`${axeCore.source}; undefined`);
  await page.addStyleTag({ content: GALLERY });
  return page.evaluate(async () => {
    document.body.append(...globalThis.kept.copies);
    // Axe gives up on text over a pseudo-element, so our clipped backdrops become plain backgrounds.
    const clipped = [...document.querySelectorAll("[data-stop] *")].filter(
      (element) => getComputedStyle(element).isolation === "isolate",
    );
    const found = [];
    for (const theme of ["light", "dark"]) {
      document.body.classList.remove("theme-light", "theme-dark");
      document.body.classList.add(`theme-${theme}`);
      for (const element of clipped) delete element.dataset.flat;
      const backdrops = clipped.map((element) => getComputedStyle(element, "::before").backgroundColor);
      for (const [index, element] of clipped.entries()) {
        element.style.background = backdrops[index];
        element.dataset.flat = "";
      }
      const { violations, passes } = await axe.run("[data-stop] > *", {
        ...{ selectors: false, preload: false, elementRef: true },
        ...(theme === "dark" && { runOnly: ["color-contrast"] }),
      });
      // Axe passes over text that it takes to be out of sight, and says nothing.
      const measured = passes.find(({ id }) => id === "color-contrast")?.nodes ?? [];
      const reached = new Set(measured.map(({ element }) => element.closest("[data-stop]")));
      if (reached.size < globalThis.kept.copies.length * 0.8) found.push(`Axe measured only ${reached.size} copies.`);
      for (const { nodes } of violations)
        for (const { impact, element, html, failureSummary } of nodes)
          if (["serious", "critical"].includes(impact))
            found.push(`${element.closest("[data-stop]").dataset.stop}, ${theme}: ${html} ${failureSummary}`);
    }
    return found;
  });
}

/** Whatever is cut off, spills out, breaks in mid-word or scrolls only by mouse. Only an item's reminder may be shortened. */
export function misfits(page: Page, selector: string): Promise<string[]> {
  return page.evaluate(async (selector) => {
    await document.fonts.ready;
    const pen = document.createElement("canvas").getContext("2d");
    const widthOf = (text, { fontWeight, fontSize, fontFamily }) =>
      Object.assign(pen, { font: `${fontWeight} ${fontSize} ${fontFamily}` }).measureText(text).width;
    const REACHABLE = "textarea, [tabindex='0'], :has(button:enabled, input, select, a[href], [tabindex='0'])";
    const found = [];
    const visit = (element) => {
      const style = getComputedStyle(element);
      if (style.display === "none" || style.clipPath === "inset(50%)" || element.matches(".reminder")) return;
      const before = found.length;
      if (!element.matches("select")) for (const child of element.children) visit(child);
      // Only the innermost is worth naming.
      if (found.length > before) return;
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
      const words = element.selectedOptions?.[0]?.text ?? (element.value ? "" : element.placeholder);
      const text = (words ?? element.textContent).replace(/\s+/g, " ").trim();
      const say = (fault) => found.push(`${element.localName}.${element.className} ${fault}: ${text.slice(0, 60)}`);
      if (element.matches("select, input")) {
        const arrow = element.matches("select") && style.appearance !== "none" ? 16 : 0;
        const room = clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
        if (words && widthOf(words, style) > room + 1) say("is too narrow");
      } else if (clientWidth > 0 && scrollWidth > clientWidth + 1) say("is too narrow");
      else if (style.overflowY === "hidden" && scrollHeight > clientHeight + 1) say("is too low");
      else if (style.overflowY === "auto" && scrollHeight > clientHeight + 1 && !element.matches(REACHABLE))
        say("scrolls, but not by keyboard");
      else if (style.overflowWrap !== "normal")
        for (const node of element.childNodes)
          for (const { 0: word, index } of node.data?.matchAll(/(?<!\S)\p{L}{4,}/gu) ?? []) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (range.getClientRects().length > 1) say(`breaks "${word}"`);
          }
    };
    for (const root of document.querySelectorAll(selector)) visit(root.querySelector(".window-content") ?? root);
    return found;
  }, selector);
}

/** Language keys and placeholders that were never filled, in text, labels and tooltips. */
export function rawWords(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((roots) => {
    const attributes = ["aria-label", "title", "alt", "label", "placeholder", "data-tooltip-text"];
    const texts = roots.flatMap((root) => [
      root.textContent,
      ...[...root.querySelectorAll("*")].flatMap((element) => [
        ...attributes.map((name) => element.getAttribute(name) ?? ""),
        // Foundry looks this one up as it shows it.
        game.i18n.localize(element.dataset.tooltip ?? ""),
      ]),
    ]);
    return texts.join(" ").match(/(SR6|TYPES)\.[\w.]+|\{\w+\}/g) ?? [];
  });
}
