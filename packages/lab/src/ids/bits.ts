import { decodeId, type Layout } from '@snowlease/core';
import { layoutGeometry } from '@snowlease/core/inspect';
import { el, fact } from '../dom.js';

/** The fields of all 64 bits, with those above the layout as `unused`. */
function allFields(layout: Layout): readonly { name: string; bits: number }[] {
  const spare = 64 - layoutGeometry(layout).width;
  return spare > 0 ? [{ name: 'unused', bits: spare }, ...layout.fields] : layout.fields;
}

/** One labelled group of cells per field. */
export function bitGroups(id: bigint, layout: Layout): HTMLElement[] {
  const digits = id.toString(2).padStart(64, '0').split('');
  return allFields(layout).map(({ name, bits }) => {
    const own = digits.splice(0, bits);
    const cells = own.map((digit) => el('span', digit === '1' ? 'bit one' : 'bit', digit));
    const label = bits === 1 && name === 'unused' ? 'sign' : name;
    const group = el('div', `bit-group ${name}`, el('div', 'cells', ...cells), el('div', 'name', label));
    group.role = 'img';
    group.ariaLabel = group.title = `${label}: ${own.join('')}`;
    return group;
  });
}

export function decodedParts(id: bigint, layout: Layout): HTMLElement[] {
  const decoded = decodeId(id, layout);
  const parts = layout.fields.map(({ name, bits }) =>
    fact(name, String(name === 'time' ? decoded.datetime : decoded[name]), `${bits} bits`, `part ${name}`),
  );
  return [...parts, fact('node', String(decoded.node), 'the key of its lease', 'part unused')];
}

/** A bar in which each field is as wide as its share of the 64 bits. */
export function widthBar(layout: Layout): HTMLElement[] {
  return allFields(layout).map(({ name, bits }) => {
    const piece = el('span', name, String(bits));
    piece.title = name;
    piece.style.flexGrow = String(bits);
    return piece;
  });
}
