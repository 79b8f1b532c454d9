import { clamp } from "es-toolkit";
import { game } from "../../client/game.ts";
import { cleanHTML, closest, h } from "../dom.ts";

const DELAY_MS = 400;
const GAP = 6;
const tooltip = h("div", { id: "tooltip", role: "tooltip", popover: "manual", class: "themed theme-dark" });

function fill({ dataset, ariaLabel }: HTMLElement): void {
  const { tooltipHtml, tooltipText, tooltip: keyOrHtml } = dataset;
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltipText) tooltip.textContent = tooltipText;
  else if (!keyOrHtml) tooltip.textContent = ariaLabel;
  else tooltip.innerHTML = cleanHTML(game.i18n.has(keyOrHtml) ? game.i18n.localize(keyOrHtml) : keyOrHtml);
}

function show(target: HTMLElement): void {
  fill(target);
  if (!target.isConnected || !tooltip.textContent) return;
  const extra = target.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? "";
  tooltip.className = `active themed theme-dark ${extra}`;
  tooltip.showPopover();
  const box = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const fitsBelow = box.bottom + GAP + height < innerHeight;
  tooltip.style.left = `${clamp(box.left + (box.width - width) / 2, GAP, innerWidth - width - GAP)}px`;
  tooltip.style.top = `${fitsBelow ? box.bottom + GAP : box.top - GAP - height}px`;
}

/** As in core, tooltips answer the pointer only, and live outside the window that asked for them. */
export function activateTooltips(): void {
  let current: HTMLElement | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const point = (target: HTMLElement | null) => {
    if (target === current) return;
    current = target;
    clearTimeout(timer);
    tooltip.hidePopover();
    if (target) timer = setTimeout(() => show(target), DELAY_MS);
  };
  document.body.append(tooltip);
  document.addEventListener("pointerover", (event) =>
    point(closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]")),
  );
  document.addEventListener("pointerdown", () => point(null));
}
