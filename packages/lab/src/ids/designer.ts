import { defaultLayout, layouts, type Layout } from '@snowlease/core';
import { layoutGeometry } from '@snowlease/core/inspect';
import { byId, fact, fill } from '../dom.js';
import { count, duration } from '../format.js';
import { widthBar } from './bits.js';
import { configurationOf, FIELDS, formatEpoch, layoutOf, type FieldName } from './design.js';
import { openLiveSource } from './live-source.js';
import { PRESETS } from './presets.js';
import { refusalOf } from './refusals.js';

const input = (name: FieldName | 'epoch' | 'tick' | 'order') => byId(`design-${name}`, HTMLInputElement);

/** `onDesign` gets each new layout, or undefined while the boxes hold none that is valid. */
export function mountDesigner(onDesign: (layout: Layout | undefined) => void): void {
  const preset = byId('design-preset', HTMLSelectElement);
  const mintable = [...PRESETS].filter(([, layout]) => layout !== layouts.instagram);
  preset.append(...mintable.map(([name]) => new Option(name)), new Option('Your own'));

  let current: Layout | undefined;
  const update = () => {
    const layout = (current = showDesign());
    onDesign(layout);
    fill('design-id', '…');
    if (!layout) return;
    // With a long tick this takes a while, and the design may have changed by then.
    void sampleOf(layout).then((sample) => layout === current && fill('design-id', sample));
  };
  byId('design-inputs', HTMLElement).addEventListener('input', (event) => {
    if (event.target !== preset) preset.value = 'Your own';
    const chosen = PRESETS.get(preset.value);
    if (chosen) load(chosen);
    update();
  });
  for (const name of ['tick', ...FIELDS] as const) {
    // Over a number box that has the focus, the wheel would change the value and not scroll the page.
    input(name).addEventListener('wheel', () => input(name).blur(), { passive: true });
  }
  byId('design-copy', HTMLButtonElement).addEventListener('click', () => void copy());
  load(defaultLayout);
  update();
}

async function sampleOf(layout: Layout): Promise<string> {
  try {
    const source = await openLiveSource(layout);
    return String(await source.take(1).finally(() => source.close()));
  } catch (error) {
    return refusalOf(error);
  }
}

function load({ epoch, tickMs, fields }: Layout): void {
  input('epoch').value = formatEpoch(epoch);
  input('tick').value = String(tickMs);
  input('order').checked = fields[1]?.name === 'sequence';
  for (const name of FIELDS)
    input(name).value = String(fields.find((field) => field.name === name)?.bits ?? 0);
}

function showDesign(): Layout | undefined {
  const result = byId('design-result', HTMLElement);
  fill('design-copied');
  try {
    const layout = layoutOf({
      epoch: input('epoch').value,
      tickMs: numberIn(input('tick')),
      sequenceFirst: input('order').checked,
      bitsOf: (name) => numberIn(input(name)),
    });
    fill('design-bar', ...widthBar(layout));
    fill('design-figures', ...figuresOf(layout));
    fill('design-code', configurationOf(layout));
    fill('design-problem');
    result.hidden = false;
    return layout;
  } catch (error) {
    fill('design-problem', refusalOf(error));
    result.hidden = true;
    return undefined;
  }
}

/**
 * An empty box means 0. A browser also gives an empty `value` for text that is no number, which must not pass
 * for 0.
 */
function numberIn(box: HTMLInputElement): number {
  return box.validity.badInput ? NaN : Number(box.value);
}

function figuresOf(layout: Layout): HTMLElement[] {
  const { width, nodeCount, idsPerTick, shardCount, endsAt } = layoutGeometry(layout);
  const lastDay = new Date(endsAt - 1).toISOString().split('T')[0];
  const perSecond = (idsPerTick * 1000) / layout.tickMs;
  const shards = shardCount ? `up to ${count(shardCount)} shards` : 'at one time';
  const widthNote = width <= 53 ? 'exact as a JavaScript number' : 'a string in JSON';
  return [
    fact('Lifetime', duration(endsAt - layout.epoch), `until ${lastDay}`),
    fact('Workers', count(nodeCount), shards),
    fact('IDs a second', count(perSecond, 2), 'per worker'),
    fact('Width', `${width} bits`, width === 64 ? 'stops before the sign bit' : widthNote),
  ];
}

async function copy(): Promise<void> {
  const code = byId('design-code', HTMLElement);
  try {
    await navigator.clipboard.writeText(code.textContent);
    fill('design-copied', 'Copied.');
  } catch {
    // A page served over plain HTTP from another host has no clipboard.
    getSelection()?.selectAllChildren(code);
    fill('design-copied', 'The browser refused. The code is selected: copy it yourself.');
  }
}
