-- Up Migration

-- The ID is the partition key, so the primary key needs no date column. `snowlease partitions` adds the months.
CREATE TABLE messages (
  id BIGINT PRIMARY KEY CHECK (id > 0),
  author TEXT NOT NULL,
  text TEXT NOT NULL
) PARTITION BY RANGE (id);

-- Down Migration

DROP TABLE messages;
