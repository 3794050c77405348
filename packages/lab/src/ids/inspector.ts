import { decodeId, defaultLayout, layouts, type Layout, type Snowflake } from '@snowlease/core';
import { doubtsAbout, idsIn } from '@snowlease/core/internal';
import { announce, byId, fill, hasSelection, messageOf } from '../dom.js';
import { bitGroups, decodedParts } from './bits.js';
import { openLiveSource } from './live-source.js';
import { PRESETS } from './presets.js';

const LIVE_EVERY_MS = 500;
const INVALID_DESIGN = "The designer's layout is not valid. Mend it below, or choose another layout.";
const DECODE_ONLY =
  "Snowlease decodes Instagram's IDs and does not mint them, since their shard is not the last field. Paste one.";

/** Shows the bits and the parts of an ID that is minted here or pasted in. */
export class Inspector {
  readonly #input = byId('id', HTMLInputElement);
  readonly #choice = byId('id-layout', HTMLSelectElement);
  readonly #live = byId('id-live', HTMLInputElement);
  readonly #result = byId('id-result', HTMLElement);
  /** Undefined while the designer's layout is not valid. */
  #design: Layout | undefined = defaultLayout;
  #source: Promise<Snowflake> | undefined;
  /** Whether the user entered the ID on show. If so, the page does not replace it by itself. */
  #pasted = false;

  constructor() {
    this.#choice.append(...[...PRESETS.keys(), 'From the designer'].map((name) => new Option(name)));
    this.#choice.addEventListener('change', () => {
      this.#result.style.minHeight = '';
      this.#changeLayout();
    });
    this.#input.addEventListener('focus', () => (this.#live.checked = false));
    // The field holds one ID, so a paste replaces it wherever the caret is.
    this.#input.addEventListener('paste', () => this.#input.select());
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
      if (this.#live.checked && !document.hidden && !hasSelection('bits')) void this.#mint();
    }, LIVE_EVERY_MS);
    void this.#mint();
  }

  offerDesign(layout: Layout | undefined): void {
    this.#design = layout;
    if (PRESETS.has(this.#choice.value)) return;
    // The designer is below this section, so its boxes would jump under the user's hand if this one shrank.
    this.#result.style.minHeight = `${this.#result.getBoundingClientRect().height}px`;
    this.#changeLayout();
  }

  get #layout(): Layout | undefined {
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
    const layout = this.#layout;
    if (!layout || layout === layouts.instagram) {
      this.#input.value = '';
      return layout ? this.#clear('', DECODE_ONLY) : this.#clear(INVALID_DESIGN);
    }
    const opening = (this.#source ??= openLiveSource(layout));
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
    const layout = this.#layout;
    if (!layout) return this.#clear(INVALID_DESIGN);
    try {
      const [id, ...others] = idsIn(this.#input.value);
      if (id === undefined) return this.#clear('');
      const doubts = this.#pasted ? doubtsAbout(decodeId(id, layout), layout, Date.now()) : [];
      const hints = doubts.map((doubt) => `This ID ${doubt}`);
      if (others.length > 0)
        hints.unshift(`This is the first of ${others.length + 1} IDs. "snowlease decode" reads a list.`);
      const parts = decodedParts(id, layout);
      this.#clear('', hints.join(' '));
      fill('id-parts', ...parts);
      fill('id-bits', ...bitGroups(id, layout));
    } catch (error) {
      this.#clear(messageOf(error));
    }
  }

  #clear(problem: string, hint = ''): void {
    this.#input.ariaInvalid = String(problem !== '');
    announce('id-problem', problem);
    announce('id-hint', hint);
    fill('id-bits');
    fill('id-parts');
  }
}
