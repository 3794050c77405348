import type { DataSource, DataSourceOptions } from 'typeorm';

/**
 * Options that call `setUp` with each data source that is made from them. Of all TypeORM's options, only the cache's
 * `provider` is handed the data source before it is initialized.
 */
export function withSetUp<Options extends Pick<DataSourceOptions, 'cache'>>(
  options: Options,
  setUp: (dataSource: DataSource) => unknown,
): Options {
  const { cache } = options;
  function provider(dataSource: DataSource) {
    setUp(dataSource);
    // TypeORM makes the cache that was asked for, if any. A view takes the change, since the options may be used again.
    const own = { options: { value: { ...dataSource.options } }, queryResultCache: { writable: true } };
    return (Object.create(dataSource, own) as DataSource).setOptions({ cache }).queryResultCache;
  }
  return { ...options, cache: { ...(typeof cache === 'object' && cache), provider } };
}
