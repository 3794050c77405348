import { Module, type DynamicModule, type FactoryProvider, type OnApplicationShutdown } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { SnowleaseError, type IdSource, type Snowflake } from '@snowlease/core';
import { refuseUnknownOptions } from '@snowlease/core/adapter/internal';
import { InvalidIdFilter } from './invalid-id.filter.js';
import { SnowleaseHealthIndicator } from './snowlease.health.js';
import { InjectIds, SNOWFLAKE_IDS } from './token.js';

type Source = IdSource & Pick<Snowflake, 'status' | 'close'>;

export interface SnowleaseModuleOptions
  extends Pick<DynamicModule, 'imports'>, Pick<FactoryProvider<Source>, 'inject' | 'useFactory'> {
  /** Whether to register `InvalidIdFilter` for the whole application. Default true. */
  filter?: boolean;
}

/**
 * Provides a source of IDs to the whole application, and closes it on shutdown. `useFactory` gives the source: an
 * adapter's `idsOf(client)`, or one that it opens. If there is no lease to be had, the application does not start.
 *
 * @example
 * const module = SnowleaseModule.forRootAsync({ useFactory: () => openSnowflake({ store: postgresStore(pool) }) });
 */
@Module({})
export class SnowleaseModule implements OnApplicationShutdown {
  readonly #ids: Source;

  static forRootAsync(options: SnowleaseModuleOptions): DynamicModule {
    refuseUnknownOptions(options, ['imports', 'inject', 'useFactory', 'filter']);
    const { imports = [], inject = [], useFactory, filter = true } = options;
    return {
      module: SnowleaseModule,
      global: true,
      imports,
      providers: [
        { provide: SNOWFLAKE_IDS, inject, useFactory },
        SnowleaseHealthIndicator,
        ...(filter ? [{ provide: APP_FILTER, useClass: InvalidIdFilter }] : []),
      ],
      exports: [SNOWFLAKE_IDS, SnowleaseHealthIndicator],
    };
  }

  constructor(@InjectIds() ids: Source) {
    if (typeof ids?.take !== 'function') {
      const message =
        "SnowleaseModule's useFactory must give a source of IDs, as idsOf() and openSnowflake() do.";
      throw new SnowleaseError('INVALID_OPTION', message);
    }
    this.#ids = ids;
  }

  /** Nest calls this once the requests in progress are answered. */
  onApplicationShutdown(): Promise<void> {
    return this.#ids.close();
  }
}
