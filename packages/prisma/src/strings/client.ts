import type { PrismaSnowflakeOptions } from '../extension.js';
import { requireRequestHook, type Request, type RequestingClient } from '../internals.js';
import { setUp, type SetUp } from '../set-up.js';
import { copyArguments } from './copy.js';
import { idsToStrings, modelAt } from './results.js';

type ClientClass = new (options?: object) => RequestingClient;

/**
 * Extends a generated `PrismaClient` class, so that it fills IDs and gives each as a string. The hook is below every
 * extension, so those see strings too.
 */
export function withStringIds(Generated: ClientClass): ClientClass {
  requireRequestHook(Generated.prototype);
  return class PrismaClient extends Generated {
    declare readonly $snowlease: SetUp;

    constructor({ snowlease = {}, ...options }: { snowlease?: PrismaSnowflakeOptions } = {}) {
      super(options);
      const value = Object.assign(setUp(this, snowlease), { givesStrings: true });
      Object.defineProperty(this, '$snowlease', { value, configurable: true });
    }

    override async _executeRequest(request: Request): Promise<unknown> {
      const { models, prepare } = this.$snowlease;
      const model = request.model === undefined ? undefined : models.get(request.model);
      if (!model) return super._executeRequest(request);

      const args = copyArguments(request.args);
      await prepare(model, request.action, args);
      const result = await super._executeRequest({ ...request, args });
      idsToStrings(modelAt(model, request.dataPath), result);
      return result;
    }
  };
}
