import { MigrationExecutor, type DataSource } from 'typeorm';

/** Runs the pending migrations. TypeORM takes no lock, so this one makes instances that start together take turns. */
export async function migrate(dataSource: DataSource): Promise<void> {
  const runner = dataSource.createQueryRunner();
  try {
    const [lock] = await runner.manager.query<{ held: unknown }[]>(
      'SELECT GET_LOCK(DATABASE(), 300) AS held',
    );
    if (Number(lock?.held) !== 1) throw new Error('Another instance has been migrating for five minutes.');
    await new MigrationExecutor(dataSource, runner).executePendingMigrations();
  } finally {
    await runner.query('DO RELEASE_LOCK(DATABASE())');
    await runner.release();
  }
}
