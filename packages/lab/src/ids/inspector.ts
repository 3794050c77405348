import { defaultLayout, parseId, type Layout, type Snowflake } from '@snowlease/core';
import { byId, fill, messageOf } from '../dom.js';
import { bitGroups, decodedParts } from './bits.js';
import { openLiveSource } from './live-source.js';
import { PRESETS } from './presets.js';

const LIVE_EVERY_MS = 500;
/** An ID copied out of JSON or source code comes with its quotes, comma or `n`. */
const COPIED = /^(["'`]?)\s*(\d+)n?\s*\1[,;]?$/;

/** Shows the bits and the parts of an ID that is minted here or pasted in. */
export class Inspector {
  readonly #input = byId('id', HTMLInputElement);
  readonly #choice = byId('id-layout', HTMLSelectElement);
  readonly #live = byId('id-live', HTMLInputElement);
  #design = defaultLayout;
  #source: Promise<Snowflake> | undefined;
  /** Whether the user entered the ID on show. If so, the page does not replace it by itself. */
  #pasted = false;

  constructor() {
    this.#choice.append(...[...PRESETS.keys(), 'From the designer'].map((name) => new Option(name)));
    this.#choice.addEventListener('change', () => this.#changeLayout());
    this.#input.addEventListener('focus', () => (this.#live.checked = false));
    this.#input.addEventListener('input', () => {
      this.#pasted = true;
      this.#show();
    });
    byId('id-new', HTMLButtonElement).addEventListener('click', () => {
      this.#live.checked = false;
      void this.#mint();
    });

    this.#live.checked = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    setInterval(() => {
      if (this.#live.checked && !document.hidden) void this.#mint();
    }, LIVE_EVERY_MS);
    void this.#mint();
  }

  offerDesign(layout: Layout): void {
    this.#design = layout;
    if (!PRESETS.has(this.#choice.value)) this.#changeLayout();
  }

  get #layout(): Layout {
    return PRESETS.get(this.#choice.value) ?? this.#design;
  }

  #changeLayout(): void {
    // A source that failed to open has nothing to close.
    this.#source?.then((source) => source.close()).catch(() => {});
    this.#source = undefined;
    if (this.#pasted) this.#show();
    else void this.#mint();
  }

  async #mint(): Promise<void> {
    this.#pasted = false;
    const opening = (this.#source ??= openLiveSource(this.#layout));
    const isWanted = () => opening === this.#source && !this.#pasted;
    try {
      const [id] = await (await opening).take(1);
      if (!isWanted()) return;
      this.#input.value = String(id);
      this.#show();
    } catch (error) {
      if (!isWanted()) return;
      this.#live.checked = false;
      this.#input.value = '';
      this.#clear(messageOf(error));
    }
  }

  #show(): void {
    const text = this.#input.value.trim();
    if (text === '') return this.#clear('');
    try {
      const id = parseId(COPIED.exec(text)?.[2] ?? text);
      const parts = decodedParts(id, this.#layout);
      this.#clear('');
      fill('id-parts', ...parts);
      fill('id-bits', ...bitGroups(id, this.#layout));
    } catch (error) {
      this.#clear(messageOf(error));
    }
  }

  #clear(problem: string): void {
    this.#input.ariaInvalid = String(problem !== '');
    fill('id-problem', problem);
    fill('id-bits');
    fill('id-parts');
  }
}
