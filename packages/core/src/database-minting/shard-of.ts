import { scramble, slotCountOf, SLOTS } from '../shard/slot.js';
import type { Installation } from './installation.js';
import type { ProcedureSyntax } from './minting-dialect.js';
import { sql } from './template.js';

const LOW_32_BITS = 2 ** 32 - 1;

/**
 * The body of `shard_of(id, shards)`. `shardOf` deals out every slot; this follows one slot through the same deal.
 * When a shard is added, each older one keeps the start of its list of slots, and the rest go to the new one in order.
 */
export function shardOfBody(installation: Installation): string {
  const { geometry, syntax } = installation;
  const { assign, div } = syntax;
  const slots = slotCountOf(geometry);
  const most = Math.min(slots, SLOTS);
  const digits = Math.ceil(Math.log2(slots) / 4);
  const listed = (count: string) =>
    `(shard * (${slots} ${div} ${count}) + LEAST(shard, ${slots} % ${count}))`;
  const variables = {
    word: 'BIGINT',
    slot: 'INTEGER',
    place: 'INTEGER',
    kept: 'INTEGER',
    shard: 'INTEGER',
    total: 'INTEGER',
  };

  const addShard = sql`
    ${assign('total', 'total + 1')}
    ${assign('kept', `(${slots} - shard + total - 1) ${div} total`)}
    IF place >= kept THEN
      ${assign('place', `place - kept + ${listed('(total - 1)')} - ${listed('total')}`)}
      ${assign('shard', 'total - 1')}
    END IF;`;
  return syntax.body(
    variables,
    sql`
      IF id IS NULL OR shards IS NULL OR id < 0 THEN RETURN NULL; END IF;
      ${syntax.refuseIf(`shards NOT BETWEEN 1 AND ${most}`, 'INVALID_OPTION', `'The number of shards must be from 1 to ${most}.'`)}
      ${findSlot(installation)}
      ${assign('place', syntax.fromHex(`SUBSTR('${firstPlaces(slots, digits)}', slot * ${digits} + 1, ${digits})`))}
      ${assign('shard', '0')}
      ${assign('total', '1')}
      ${syntax.while('total < shards', addShard)}
      RETURN shard;`,
  );
}

/** Sets the variable `slot` to the slot of `id`, and uses `word` for that. */
export function findSlot({ geometry, syntax }: Installation): string[] {
  const mask = slotCountOf(geometry) - 1;
  if (geometry.has('shard')) return [syntax.assign('slot', `id & ${mask}`)];
  return [...hashOfId(syntax), syntax.assign('slot', `(word + (id & ${mask})) & ${mask}`)];
}

/** The hash of `slotOf`, left in `word`. The multipliers are taken as signed, so that no product leaves 64 bits. */
function hashOfId({ assign, xor }: ProcedureSyntax): string[] {
  const fold = (bits: number) => assign('word', `word ${xor} (word >> ${bits})`);
  const multiply = (by: number) => assign('word', `(word * ${by | 0}) & ${LOW_32_BITS}`);
  const scrambleWord = [fold(16), multiply(0x85ebca6b), fold(13), multiply(0xc2b2ae35), fold(16)];
  const slotBits = Math.log2(SLOTS);
  return [
    assign('word', `id >> ${32 + slotBits}`),
    ...scrambleWord,
    assign('word', `word ${xor} ((id >> ${slotBits}) & ${LOW_32_BITS})`),
    ...scrambleWord,
  ];
}

/** For each slot, in hexadecimal, its place in the list that shard 0 starts with. */
function firstPlaces(slots: number, digits: number): string {
  const list = Array.from({ length: slots }, (_, slot) => slot).sort((a, b) => scramble(a) - scramble(b));
  const places: string[] = [];
  list.forEach((slot, place) => (places[slot] = place.toString(16).padStart(digits, '0')));
  return places.join('');
}
