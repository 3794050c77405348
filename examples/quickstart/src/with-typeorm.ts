import { SnowflakeColumn, withSnowflake } from '@snowlease/typeorm';
import { Column, DataSource, Entity } from 'typeorm';
import { NAMESPACE, TABLE, type Database, type Demo } from './demo.js';

@Entity(TABLE)
class Note {
  @SnowflakeColumn() id!: string;
  @Column('varchar') text!: string;
}

export async function withTypeorm({ url, dialect }: Database): Promise<Demo> {
  const dataSource = withSnowflake(new DataSource({ type: dialect, url, entities: [Note] }), {
    namespace: NAMESPACE,
  });
  await dataSource.initialize();

  const notes = dataSource.getRepository(Note);
  await notes.save({ text: 'TypeORM, single' });
  await notes.insert([{ text: 'TypeORM, bulk 1' }, { text: 'TypeORM, bulk 2' }]);

  const rows = await notes.find({ order: { id: 'DESC' }, take: 3 });
  return { rows, close: () => dataSource.destroy() };
}
