// docs/public-ids.md specifies this format. Sealed IDs are stored in other people's systems, so it can never change.
import { SnowleaseError } from '../error.js';

/** 32 bytes in base64 or base64url. Decoders skip what they cannot read, so the text is checked first. */
const KEY = /^[\w+/-]{43}=?$/;

export interface Sealer {
  seal(id: bigint): bigint;
  /** Undefined unless this key sealed the block, for this prefix. */
  open(block: bigint): bigint | undefined;
}

/** The key stays in a closure, where no logger or serializer can reach it. */
export function createSealer(prefix: string, key: string, index: number): Sealer {
  if (!KEY.test(key)) {
    throw new SnowleaseError('INVALID_OPTION', `Key ${index + 1} must be 32 bytes in base64.`);
  }
  // Loaded only here, so that plain IDs need no Node. Web Crypto would make every call asynchronous.
  const crypto = globalThis.process?.getBuiltinModule?.('node:crypto');
  if (!crypto) throw new SnowleaseError('UNSUPPORTED', 'Sealed IDs need node:crypto.');

  const secret = crypto.createSecretKey(key, 'base64');
  const derived = crypto.hkdfSync('sha256', secret, '', `snowlease-id-1:${prefix}`, 40);
  const check = new DataView(derived).getBigUint64(32) << 64n;

  // ECB is the bare block cipher. Its weakness is in messages of several blocks, and this is one.
  // It has no IV, which is given as empty text because workerd refuses null.
  const aes = (create: 'createCipheriv' | 'createDecipheriv', block: bigint) => {
    const cipher = crypto[create]('aes-256-ecb', new Uint8Array(derived, 0, 32), '').setAutoPadding(false);
    const hex = block.toString(16).padStart(32, '0');
    return BigInt(`0x${cipher.update(hex, 'hex', 'hex')}${cipher.final('hex')}`);
  };

  return {
    seal: (id) => aes('createCipheriv', check | id),
    open(block) {
      // What is left is an ID only if the check matched, and the sign bit is clear.
      const id = aes('createDecipheriv', block) ^ check;
      return id >> 63n ? undefined : id;
    },
  };
}
